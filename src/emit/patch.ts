/**
 * Replaces methods and getters of a platform object until `signal` aborts. A page may have kept or
 * wrapped a replacement by then, so each must itself defer to the original from that moment.
 */
export function patch(target: object, replacements: object, signal: AbortSignal): void {
  for (const [name, ours] of Object.entries(Object.getOwnPropertyDescriptors(replacements))) {
    const original = Object.getOwnPropertyDescriptor(target, name);
    Object.defineProperty(target, name, ours);
    signal.addEventListener('abort', () => {
      if (Object.getOwnPropertyDescriptor(target, name)?.value !== ours.value) return;
      if (original) Object.defineProperty(target, name, original);
      else Reflect.deleteProperty(target, name);
    });
  }
}

/** Gives an event fields that its constructor does not take in every browser. */
export const withFields = <E extends Event>(event: E, fields: object): E =>
  Object.defineProperties(event, Object.getOwnPropertyDescriptors(fields));
