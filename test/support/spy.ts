import { afterTest } from './fixture.js';

/** Lists, by name, the library's own calls of these methods until the end of the test. */
export function spy(...methods: [owner: any, name: string][]) {
  const calls: string[] = [];
  for (const [owner, name] of methods) {
    const original = owner[name];
    owner[name] = function (...args: unknown[]) {
      // The test's waiting, and the rig's measuring, do not count.
      if (new Error().stack!.includes('/src/')) calls.push(name);
      return original.apply(this, args);
    };
    afterTest(() => (owner[name] = original));
  }
  return calls;
}
