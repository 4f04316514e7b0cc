import type { Actions } from '../../actions/actions.js';
import type { BindableDevice } from '../../actions/model/bindings.js';
import { EVERY_CONTEXT } from '../../actions/model/declared-action.js';
import { ownField } from '../../actions/profile/profile.js';
import type { Profile, ProfileEdit } from '../../actions/profile/profile.js';
import { words } from '../../core/words.js';
import type { RgControl } from '../control/control.js';
import { EDITOR_BUTTON } from '../layout/layout.js';
import type { ButtonLayout, Circle, OverlayLayout, StickLayout } from '../layout/types.js';
import type { RgTouchControls } from '../touch-controls.js';
import type { RgControlsEditor } from './controls-editor.js';
import type { History } from './history.js';
import type { EditorStrings } from './strings.js';

/** The controls in place with the dock, the keyboard for a new button, or a page of the settings. */
export type View = 'stage' | 'keys' | 'general' | 'share' | 'control';

/** A binding of the selected control that waits for its new input. */
export interface Listening {
  device: BindableDevice;
  index: number;
  waiting: AbortController;
}

/** Every stick and button of a layout that the player may move. */
export const circlesIn = ({
  sticks,
  buttons,
  fan,
}: OverlayLayout): (StickLayout | ButtonLayout)[] =>
  [...sticks, ...buttons, ...(fan?.buttons ?? [])].filter(({ id }) => id !== EDITOR_BUTTON);

/** What the editor shows, from when the player opens it until they close it. */
export class Session {
  readonly editor: RgControlsEditor;
  readonly overlay: RgTouchControls;
  readonly actions: Actions;
  readonly history: History;
  layout!: OverlayLayout;
  view: View = 'stage';
  /** The context whose controls are in place. The game's own context does not change. */
  context: string;
  /** The name of the control that is being edited, or `''`. */
  selected = '';
  /** Where it is while it is being dragged. The profile changes only when it is dropped. */
  dragged: Circle | undefined;
  /** Aborts to end the drag. */
  dragging: AbortController | undefined;
  listening: Listening | undefined;
  /** Its place or size has changed on its page, so its outline is drawn over that. */
  isOutlined = false;
  /** The dock may go somewhere else. It never does between two taps on one of its buttons. */
  mayMoveDock = true;
  /** The last message. It is shown for as long as the profile and the view stay the same. */
  #said: { text: string; profile: object } | undefined;

  constructor(editor: RgControlsEditor, overlay: RgTouchControls, history: History) {
    this.editor = editor;
    this.overlay = overlay;
    this.actions = overlay.actions;
    this.history = history;
    const hasControls = (context: string): boolean => overlay.controls.placedIn(context).length > 0;
    this.context = [overlay.context, ...this.contexts].find(hasControls) ?? overlay.context;
  }

  get text(): EditorStrings {
    return this.editor.strings as EditorStrings;
  }

  get profile(): Partial<Profile> {
    return this.overlay.view.profile;
  }

  get leftHanded(): boolean {
    return this.profile.leftHanded ?? this.overlay.leftHanded;
  }

  /** Every context that has a control. */
  get contexts(): string[] {
    const listed = this.overlay.controls.all.flatMap(({ context }) => words(context));
    return [...new Set(listed)].filter((context) => context !== EVERY_CONTEXT);
  }

  /** One control of each name, those of other contexts too. */
  get controls(): RgControl[] {
    const { controls } = this.overlay;
    const named = controls.all.filter(({ name, hidden }) => name && !hidden);
    const byName = new Map<string, RgControl>();
    for (const control of named) if (!byName.has(control.name)) byName.set(control.name, control);
    for (const control of controls.placedIn(this.context)) byName.set(control.name, control);
    return [...byName.values()];
  }

  get control(): RgControl | undefined {
    return this.controls.find(({ name }) => name === this.selected);
  }

  /** What can be dragged now. The fan's sheet is open while one of its buttons is selected. */
  get circles(): (StickLayout | ButtonLayout)[] {
    const { fan } = this.layout;
    return circlesIn({ ...this.layout, fan: fan?.open ? fan : null });
  }

  get circle(): Circle | undefined {
    return this.circles.find(({ id }) => id === this.selected);
  }

  /** What the player must know now, if anything. */
  get message(): string {
    const { text, actions } = this;
    const status = actions.profileStatus;
    if (this.#said?.profile === this.profile) return this.#said.text;
    if (actions.isProfileFull) return text.full;
    return status === 'unavailable' || status === 'refused' ? text[status] : '';
  }

  isHidden({ name }: RgControl): boolean {
    return !!ownField(this.profile.controls, name)?.hidden;
  }

  /** The overlay has been laid out. */
  follow(layout: OverlayLayout): void {
    const isSameScreen = JSON.stringify(layout.safe) === JSON.stringify(this.layout?.safe);
    this.layout = layout;
    this.mayMoveDock ||= !isSameScreen;
    if (!isSameScreen || !this.circle) this.endDrag();
    if (this.control) return;
    this.stopListening();
    if (this.view === 'control') this.view = 'general';
  }

  redraw(): void {
    this.overlay.view.redraw();
  }

  /** Shows a message. With `''`, it takes the last one away. */
  say(text: string): void {
    this.#said = text ? { text, profile: this.profile } : undefined;
    this.redraw();
  }

  /** Selects a control, or with `''` none. One of another context brings that into view. */
  select(name: string): void {
    const { controls } = this.overlay;
    const hasIt = (context: string): boolean =>
      controls.placedIn(context).some((control) => control.name === name);
    this.stopListening();
    this.selected = name;
    this.context = [this.context, ...this.contexts].find(hasIt) ?? this.context;
    this.isOutlined = false;
    this.mayMoveDock = true;
    this.say('');
  }

  /** Goes to a view, which may have something else under the player's finger. */
  show(view: View, selected = this.selected): void {
    this.editor.doubleTaps.ignoreNext();
    this.history.endRun();
    this.view = view;
    this.select(selected);
  }

  /**
   * Makes one change that "Undo" takes back.
   * @param run Names the setting, if a run of steps on it is one change.
   */
  change(apply: () => void, run?: string): void {
    const before = this.actions.profile;
    this.stopListening();
    this.isOutlined = false;
    apply();
    this.history.record(before, this.actions.profile, run);
    this.say('');
  }

  edit(edits: ProfileEdit[], run?: string): void {
    this.change(() => this.actions.editProfile(...edits), run);
  }

  undo(): void {
    const { actions, history } = this;
    if (!history.canUndo) return;
    this.stopListening();
    // Assigning a profile would refuse a stored binding that no longer suits its action.
    actions.editProfile(...history.undoEdits(actions.profile));
    if (!actions.isProfileFull) history.forgetLast();
    this.say('');
  }

  endDrag(): void {
    this.dragging?.abort();
    this.dragged = undefined;
  }

  stopListening(): void {
    this.listening?.waiting.abort();
    this.listening = undefined;
  }
}
