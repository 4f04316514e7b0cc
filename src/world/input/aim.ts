import { hoverOf } from '../../coordinator/pointers/hover.js';
import type { Hub } from '../../coordinator/hub.js';
import { centreOf } from '../../platform/measure.js';
import type { Pointer } from '../../coordinator/pointers/pointer.js';
import { pathAt } from '../../coordinator/lanes/probe.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { inPanel, interactiveOn } from '../../coordinator/lanes/screen-lane.js';
import { reaches } from '../../coordinator/lanes/see-through.js';
import { isInside, pathOf, targetOf } from '../../platform/tree.js';
import { isLifted } from './panel-hits.js';
import type { RgWorld } from '../world.js';

/** Whether the pointer is locked to a world or to something in it, slotted from outside or not. */
const isLockedTo = (world: Element): boolean =>
  [world.getRootNode() as Document, world.ownerDocument].some((root) =>
    isInside(root.pointerLockElement, world),
  );

const hasCrosshair = (world: RgWorld): boolean => world.pointer === 'crosshair';

/** Makes the mouse point through the centre of a world while it is locked or a crosshair. */
export class Aim {
  readonly #hub: Hub;
  readonly #worlds: ReadonlySet<RgWorld>;
  /** Where each mouse's cursor really is, and the world that it aims in. */
  readonly #cursors = new WeakMap<Pointer, { x: number; y: number; world?: RgWorld }>();

  constructor(hub: Hub, worlds: ReadonlySet<RgWorld>) {
    this.#hub = hub;
    this.#worlds = worlds;
    hoverOf(hub);
    // Ahead of hovering, which must see where the mouse aims.
    hub.pointers.beforeRouting.unshift((pointer, event) => {
      if (pointer.device !== 'mouse' || !worlds.size || event.type === 'pointercancel') return;
      this.#aim(pointer, () => pathOf(targetOf(event)));
    });
    hub.listeners.whileActive((listen) => {
      listen(hub.document, 'pointerlockchange', () => this.refresh());
      listen(hub.view, 'scroll', () => worlds.forEach((world) => world.retest()));
    });
  }

  /** Aims and hovers again for pointers that are still. */
  refresh(): void {
    const hub = this.#hub;
    for (const pointer of hub.pointers.all) {
      const cursor = this.#cursors.get(pointer);
      if (!cursor) continue;
      const locked = hub.document.pointerLockElement ?? undefined;
      Object.assign(pointer, {
        clientX: cursor.x,
        clientY: cursor.y,
        aimed: !!locked,
        element: locked,
      });
      this.#aim(pointer, () => pathAt(hub, cursor.x, cursor.y));
    }
    hoverOf(hub).refresh();
  }

  #aim(pointer: Pointer, under: () => Element[]): void {
    const hub = this.#hub;
    const worlds = [...this.#worlds];
    let world: RgWorld | undefined;
    if (hub.document.pointerLockElement)
      world = worlds.find(isLockedTo) ?? worlds.find(hasCrosshair);
    // A drag keeps to the way it began.
    else if (pointer.lead) world = this.#cursors.get(pointer)?.world;
    else if (worlds.some(hasCrosshair)) {
      const path = under();
      const probe: Probe = { pointer, purpose: 'look', path };
      if (inPanel(path) ? !isLifted(path) : !interactiveOn(hub, path)) {
        world = worlds.find((each) => hasCrosshair(each) && reaches(hub, probe, each));
      }
    }
    this.#cursors.set(pointer, { x: pointer.clientX, y: pointer.clientY, world });
    if (!world?.isConnected) return;
    [pointer.clientX, pointer.clientY] = centreOf(world);
    pointer.aimed = true;
    pointer.element = world;
  }
}
