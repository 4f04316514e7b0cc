// The one way in which the library replaces a method or a getter of the platform.

/** Each replacement carries its own record, so that every copy of the library can undo it. */
const RECORD = Symbol.for('rg-controls patch');

type Part = 'value' | 'get';
type Original = (...args: unknown[]) => unknown;
type Installed = Original & { [RECORD]?: { before?: PropertyDescriptor; signal: AbortSignal } };

/** @param original What it replaces, bound to `self`. It is absent if the browser has no such thing. */
type Replacement<Self> = (self: Self, original: Original | undefined, ...args: never[]) => unknown;

const ownPart = (target: object, name: string, part: Part): Installed | undefined =>
  Reflect.get(Object.getOwnPropertyDescriptor(target, name) ?? {}, part) as Installed | undefined;

/** Takes off the patches that have ended, down to one that is in use or is the page's own. */
function unpatch(target: object, name: string, part: Part): void {
  const record = ownPart(target, name, part)?.[RECORD];
  if (!record?.signal.aborted) return;
  if (record.before) Object.defineProperty(target, name, record.before);
  else Reflect.deleteProperty(target, name);
  unpatch(target, name, part);
}

/**
 * Replaces a method (`value`) or a getter (`get`) until `signal` aborts. Patches may end in any
 * order. One that the page has kept or wrapped by then only calls the original.
 */
export function patch<Self>(
  target: object,
  name: string,
  part: Part,
  replacement: Replacement<Self>,
  signal: AbortSignal,
): void {
  const before = Object.getOwnPropertyDescriptor(target, name);
  const original =
    part === 'get'
      ? ownPart(target, name, part)
      : (Reflect.get(target, name) as Original | undefined);
  const installed: Installed = function (this: Self, ...args) {
    if (signal.aborted) return original?.apply(this, args);
    return replacement(this, original?.bind(this), ...(args as never[]));
  };
  installed[RECORD] = { before, signal };
  const access = part === 'get' ? { get: installed } : { value: installed, writable: true };
  Object.defineProperty(target, name, { configurable: true, enumerable: true, ...access });
  signal.addEventListener('abort', () => unpatch(target, name, part));
}

/** Gives an event fields that its constructor does not take in every browser. */
export const withFields = <E extends Event>(event: E, fields: object): E =>
  Object.defineProperties(event, Object.getOwnPropertyDescriptors(fields));
