import { WorldObject } from './world-object.js';
import type { ObjectWorld } from './world-object.js';

interface Entry {
  reference: WeakRef<WorldObject>;
  /** Set while the object has something to remember. */
  kept?: WorldObject;
}

const isObject = (key: unknown): key is object => Object(key) === key;

/** A world's objects, by key. One that nothing needs is left to the garbage collector. */
export class ObjectRegistry {
  readonly #byValue = new Map<unknown, Entry>();
  readonly #byObject = new WeakMap<object, Entry>();
  /** For each list of event types that has been asked about, the objects that listen for one. */
  readonly #listeners: Map<readonly string[], Set<WeakRef<WorldObject>>>;
  readonly #world: ObjectWorld;
  readonly #mayBeHit: (object: WorldObject) => boolean;
  readonly #collected = new FinalizationRegistry<[WeakRef<WorldObject>, unknown]>(
    ([reference, key]) => {
      if (this.#byValue.get(key)?.reference === reference) this.#byValue.delete(key);
      for (const listeners of this.#listeners.values()) listeners.delete(reference);
    },
  );

  /**
   * @param typeLists The lists that `anyListensFor` will be asked about.
   * @param mayBeHit Whether an object must be kept though it has no listener.
   */
  constructor(
    world: ObjectWorld,
    typeLists: (readonly string[])[],
    mayBeHit: (object: WorldObject) => boolean,
  ) {
    this.#world = world;
    this.#mayBeHit = mayBeHit;
    this.#listeners = new Map(typeLists.map((types) => [types, new Set()]));
  }

  find(key: unknown): WorldObject | undefined {
    return this.#entryOf(key)?.reference.deref();
  }

  findOrCreate(key: unknown): WorldObject {
    const known = this.find(key);
    if (known) return known;
    const object = new WorldObject(key, this.#world);
    const reference = new WeakRef(object);
    if (isObject(key)) this.#byObject.set(key, { reference });
    else this.#byValue.set(key, { reference });
    this.#collected.register(object, [reference, isObject(key) ? undefined : key]);
    this.update(key);
    return object;
  }

  /** Call when a key's listeners, colliders or `enabled` have changed. */
  update(key: unknown): void {
    const entry = this.#entryOf(key);
    const object = entry?.reference.deref();
    if (!entry || !object) return;
    entry.kept = object.hasListeners || this.#mayBeHit(object) ? object : undefined;
    for (const [types, listeners] of this.#listeners) {
      if (object.listensFor(types)) listeners.add(entry.reference);
      else listeners.delete(entry.reference);
    }
  }

  anyListensFor(types: readonly string[]): boolean {
    return this.#listeners.get(types)!.size > 0;
  }

  #entryOf(key: unknown): Entry | undefined {
    return isObject(key) ? this.#byObject.get(key) : this.#byValue.get(key);
  }
}
