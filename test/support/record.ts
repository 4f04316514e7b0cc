import { listen } from './fixture.js';

/** Logs the events of the given types, separated by spaces, until the end of the test. */
export function record(target: EventTarget, types: string, options?: AddEventListenerOptions) {
  const events: any[] = [];
  for (const type of types.trim().split(/\s+/)) {
    listen(target, type, (event) => events.push(event), options);
  }
  return {
    events,
    get types(): string[] {
      return events.map((event) => event.type);
    },
    of: (type: string) => events.filter((event) => event.type === type),
    /** The types so far; empties the log. */
    take: (): string[] => events.splice(0).map((event) => event.type),
  };
}
