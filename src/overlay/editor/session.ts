import type { BindableDevice } from '../../actions/model/bindings.js';
import { ownField } from '../../actions/profile/profile.js';
import type { Profile } from '../../actions/profile/profile.js';
import type { Actions } from '../../actions/actions.js';
import type { RgControl } from '../control/control.js';
import { placePanel, positionText, snap } from '../layout/editing.js';
import { keepWithin, orientationOf } from '../layout/geometry.js';
import { usableScale } from '../layout/layout.js';
import type { ButtonLayout, Circle, OverlayLayout, Rect, StickLayout } from '../layout/types.js';
import { EDITOR_BUTTON } from '../places.js';
import type { RgTouchControls } from '../touch-controls.js';

/** All that the player does from opening the editor to closing it. */
export class Session {
  readonly actions: Actions;
  layout!: OverlayLayout;
  /** The profile as of the last layout. */
  profile!: Profile;
  /** The name of the control that is being edited, or `''`. */
  selected = '';
  /** Where it is while it is being dragged. The profile changes only when it is dropped. */
  dragged: Circle | undefined;
  panel: Rect | undefined;
  /** The profile before a reset or an import. */
  undoable: Profile | undefined;
  /** Why the last import failed, or `''` if it did not. */
  importFault: string | undefined;
  /** The device whose next input will be bound. */
  listening: BindableDevice | undefined;
  readonly #overlay: RgTouchControls;
  #dragging: AbortController | undefined;
  #rebinding: AbortController | undefined;

  constructor(overlay: RgTouchControls) {
    this.#overlay = overlay;
    this.actions = overlay.actions;
  }

  /** One control of each name: those of other contexts too, so that they can be rebound. */
  get controls(): RgControl[] {
    const byName = new Map<string, RgControl>();
    for (const control of this.#overlay.controls.all) {
      const { name, live, hidden } = control;
      if (name && !hidden && (live || !byName.has(name))) byName.set(name, control);
    }
    return [...byName.values()];
  }

  /** What can be dragged. The fan's sheet is open while one of its buttons is selected. */
  get circles(): (StickLayout | ButtonLayout)[] {
    const { sticks, buttons, fan } = this.layout;
    const all = [...sticks, ...buttons, ...(fan?.open ? fan.buttons : [])];
    return all.filter(({ id }) => id !== EDITOR_BUTTON);
  }

  get circle(): Circle | undefined {
    return this.circles.find(({ id }) => id === this.selected);
  }

  /** The path in the profile of the selected control's place. */
  get placePath(): string[] {
    return ['controls', this.selected, orientationOf(this.layout.safe)];
  }

  get authoredLeftHanded(): boolean {
    return this.#overlay.leftHanded;
  }

  get scale(): number {
    const places = ownField(this.profile.controls, this.selected);
    return usableScale(places?.[orientationOf(this.layout.safe)]?.scale);
  }

  follow(layout: OverlayLayout): void {
    const isSameScreen = JSON.stringify(layout.safe) === JSON.stringify(this.layout?.safe);
    this.layout = layout;
    this.profile = this.actions.profile;
    if (!isSameScreen || !this.circle) {
      this.#dragging?.abort();
      this.dragged = undefined;
    }
    if (isSameScreen) return;
    this.panel = undefined;
    this.clearPanel();
  }

  /** Moves the panel, if it is in the way. It never moves under a finger that is on a slider. */
  clearPanel(): void {
    const { safe, fan } = this.layout;
    this.panel = placePanel(
      safe,
      [...this.circles, ...(fan ? [fan] : [])],
      this.circle,
      this.panel,
    );
  }

  select(name: string): void {
    if (name === this.selected) return;
    this.stopListening();
    this.selected = name;
    this.#overlay.followEditor();
  }

  /** Selects a control to drag it. The latest Down wins: the drag before it is aborted. */
  grab(name: string): AbortController {
    this.#dragging?.abort();
    this.#dragging = new AbortController();
    this.dragged = undefined;
    this.select(name);
    return this.#dragging;
  }

  /** Sets a field of the profile, or removes it if that is what it would be anyway. */
  edit(path: string[], value: unknown, usual?: unknown): void {
    this.importFault = undefined;
    this.actions.editProfile([path, value === usual ? undefined : value]);
    this.#overlay.followEditor();
  }

  /** Shows the selected control at a place, without changing the profile. With none, it goes back. */
  drag(to: Circle | undefined): void {
    const others = this.circles.filter(({ id }) => id !== this.selected);
    this.dragged = to && snap(to, others, this.layout.safe);
    this.#overlay.followEditor();
  }

  move(to: Circle): void {
    const { safe } = this.layout;
    const at = positionText(
      keepWithin(to, safe),
      safe,
      this.profile.leftHanded ?? this.authoredLeftHanded,
    );
    this.dragged = undefined;
    this.edit([...this.placePath, 'at'], at);
  }

  /** Replaces the whole profile, in a way that can be undone. With null, it resets. */
  replace(profile: string | null): void {
    const before = this.actions.profile;
    this.actions.profile = profile;
    this.importFault = undefined;
    // A second reset must not forget what the first one took.
    if (!this.undoable || Object.keys(before).length > 1) this.undoable = before;
    this.#overlay.followEditor();
  }

  undo(): void {
    // Assigning it would refuse a stored binding that no longer suits its action, and lose the rest.
    this.actions.editProfile([[], this.undoable]);
    this.undoable = undefined;
    this.importFault = undefined;
    this.#overlay.followEditor();
  }

  import(text: string): void {
    try {
      this.replace(text);
      this.importFault = '';
    } catch (error) {
      this.importFault = (error as Error).message;
    }
    this.#overlay.followEditor();
  }

  /** Waits for a new binding of the selected control. Asking again for one device stops that. */
  async rebind(device: BindableDevice): Promise<void> {
    const wasListening = this.listening === device;
    this.stopListening();
    if (!wasListening) {
      this.#rebinding = new AbortController();
      const { signal } = this.#rebinding;
      this.listening = device;
      this.importFault = undefined;
      this.#overlay.followEditor();
      await this.actions.rebind(this.selected, device, { signal });
      if (!signal.aborted) this.stopListening();
    }
    this.#overlay.followEditor();
  }

  stopListening(): void {
    this.#rebinding?.abort();
    this.listening = undefined;
  }
}
