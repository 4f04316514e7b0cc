import { sharedPart } from '../../coordinator/hub.js';
import type { Hub } from '../../coordinator/hub.js';
import { hoverOf } from '../../coordinator/pointers/hover.js';
import { pointersOf } from '../../coordinator/pointers/pointer-table.js';
import { keyboardOf } from '../../devices/keyboard.js';
import { releaseStuckModifiers } from '../../devices/modifiers.js';
import { centreOf } from '../../platform/measure.js';
import type { RgWorld } from '../world.js';
import { worldAimedIn } from './crosshair.js';
import { guardFocus } from './focus-guard.js';
import { KeyOwnership } from './key-ownership.js';

/** The worlds of a document, which share its one mouse and keyboard. */
class DocumentWorlds {
  readonly keys: KeyOwnership;
  readonly #hub: Hub;
  readonly #worlds = new Set<RgWorld>();

  constructor(hub: Hub) {
    const worlds = this.#worlds;
    this.#hub = hub;
    this.keys = new KeyOwnership(hub, worlds);
    releaseStuckModifiers(hub);
    keyboardOf(hub).watchers.add({
      claims: () => this.keys.claims(),
      down: (event) => this.#keyDown(event),
      up: (code, event) => this.keys.up(code, event),
      lost: (code) => this.keys.lost(code),
    });
    pointersOf(hub).findAim = (mouse, underCursor) => {
      const element = worldAimedIn(hub, [...worlds], mouse, underCursor);
      return element && { element, point: centreOf(element) };
    };
    hub.listeners.whileActive((listen) => {
      listen(hub.document, 'pointerlockchange', () => hoverOf(hub).refresh());
      listen(hub.view, 'scroll', () => worlds.forEach((world) => world.retestPointers()));
    });
  }

  /** Returns what removes it. */
  add(world: RgWorld): () => void {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    // The window does not hear of focus that moves within one shadow root.
    world.addEventListener('focusin', (event) => this.keys.focusEntered(event), options);
    world.addEventListener('focusout', () => this.keys.focusLeft(), options);
    this.#worlds.add(world);
    this.keys.update();
    return () => {
      listening.abort();
      this.#worlds.delete(world);
      hoverOf(this.#hub).refresh();
      this.keys.update();
    };
  }

  /** A text field that is out of sight gives the keyboard back before the key is given an owner. */
  #keyDown(event: KeyboardEvent): void {
    for (const world of this.#worlds) guardFocus(this.#hub, world, event);
    this.keys.down(event);
  }
}

export const documentWorldsOf = sharedPart('worlds', (hub) => new DocumentWorlds(hub));
