import { missingAxis } from '../../controls/key-parsers.js';
import type { CancelReason } from '../../core/contact.js';
import type { FrameClock } from '../../core/frame-loop.js';
import type { Router } from '../../core/router.js';
import { ActionState } from './action-state.js';
import type { PolledState } from './action-state.js';
import { unsuitable } from './declaration.js';
import type { Declaration } from './declaration.js';
import { DeclaredAction } from './declared-action.js';
import type { ActionSettings } from './declared-action.js';
import { keysIn } from './emitted.js';
import { ownField, PROFILE_VERSION } from '../profile/profile.js';
import type { ActionProfile, Profile } from '../profile/profile.js';

/** What a profile may change of an action. So it cannot add an `emit`, for one. */
const CHANGEABLE = [
  'keys',
  'mouse',
  'gamepad',
  'turbo',
  'latch',
  'deadZone',
  'sensitivity',
  'invertX',
  'invertY',
  'on',
] as const;

/** The changes that a profile has for a declaration: under its action, and then under its own name. */
function changesFor({ actions }: Profile, { name, action }: Declaration): [string, unknown][] {
  const changes: ActionProfile = { ...ownField(actions, action), ...ownField(actions, name) };
  return CHANGEABLE.filter((field) => field in changes).map((field) => [field, changes[field]]);
}

/** The actions of one player: their declarations, context, profile and states. */
export class ActionSet {
  /** In the order of their declaring. */
  readonly declared = new Set<DeclaredAction>();
  /** Absent while the set is in no document. */
  connection: { router: Router<never>; clock: FrameClock } | undefined;
  /** Each is told when the context has changed. */
  readonly contextWatchers = new Set<() => void>();
  /** Each is told of an action that has new settings. */
  readonly settingsWatchers = new Set<(action: DeclaredAction) => void>();
  /** Each is told of an action that a change of context, or the end of a suspension, has made live. */
  readonly wakeWatchers = new Set<(action: DeclaredAction) => void>();
  /** False while its actions must take no key and no gamepad, and keep none. */
  isAvailable = (): boolean => true;
  #context = 'default';
  #suspended = false;
  #profile: Profile = { version: PROFILE_VERSION };
  #states = new Map<string, ActionState>();

  get context(): string {
    return this.#context;
  }

  set context(context: string) {
    const wereResting = this.#resting;
    this.#context = context;
    this.#cancelResting('reconfigured');
    for (const watcher of this.contextWatchers) watcher();
    this.#wake(wereResting);
  }

  /** No action is taking input, as while the player edits the controls. */
  get suspended(): boolean {
    return this.#suspended;
  }

  set suspended(suspended: boolean) {
    const wereResting = this.#resting;
    this.#suspended = suspended;
    this.#cancelResting('disabled');
    this.#wake(wereResting);
  }

  /** In ms. */
  get time(): number {
    return this.connection?.clock.performance.now() ?? 0;
  }

  /** Those that a key, a gamepad or a mouse may start now, of the ones that `which` picks. */
  usable(which: (action: DeclaredAction) => boolean): DeclaredAction[] {
    return [...this.declared].filter((action) => which(action) && action.usable);
  }

  declare(declaration: Declaration, anchor?: object): DeclaredAction {
    const action = new DeclaredAction(this, declaration, anchor);
    this.declared.add(action);
    this.redeclare(action, declaration);
    return action;
  }

  redeclare(action: DeclaredAction, declaration: Declaration): void {
    // A game may have changed an action's kind since the player bound it.
    const changes = changesFor(this.#profile, declaration).filter(
      ([field, value]) => !unsuitable(declaration.kind, field, value),
    );
    const defaults = { sensitivity: 1, invertX: false, invertY: false, latch: false };
    const settings: ActionSettings = {
      ...declaration,
      ...defaults,
      ...Object.fromEntries(changes),
      hasOwnKeys: !!declaration.keys || changes.some(([field]) => field === 'keys'),
    };
    settings.latch &&= settings.kind === 'button';
    // Two new keys to emit change nothing until there is an axis for them.
    if (settings.kind === 'stick' && missingAxis(keysIn(settings.emit), settings.axis)) {
      settings.emit = action.settings?.emit ?? '';
    }
    action.declaration = declaration;
    action.configure(settings);
    for (const watcher of this.settingsWatchers) watcher(action);
  }

  /** Its listeners hear it come to rest, and then nothing more. */
  withdraw(action: DeclaredAction): void {
    this.declared.delete(action);
    action.letGo('removed');
    // A new list, since one of them may be hearing of a change that the next ones must hear of too.
    action.listeners = [];
  }

  /** Lets go of everything. Each action then rests, until there is a connection again. */
  disconnect(): void {
    for (const action of [...this.declared]) action.letGo('removed');
    this.connection = undefined;
  }

  /** The declaration of an action, or else with a name: a live one, if there is one. */
  find(name: string): DeclaredAction | undefined {
    const all = [...this.declared];
    const ofAction = all.filter(({ action }) => action === name);
    const named = (ofAction.length ? ofAction : all).filter(
      ({ settings }) => settings.name === name,
    );
    const matches = [...named, ...ofAction];
    return matches.find(({ live }) => live) ?? matches[0];
  }

  stateOf(action: string): ActionState {
    const state = this.#states.get(action) ?? new ActionState();
    this.#states.set(action, state);
    return state;
  }

  /** @param seconds Held keys and sticks move a drag or a pinch for this long, in place of the frames' time. */
  poll(seconds?: number): Record<string, PolledState> {
    if (seconds !== undefined) {
      for (const state of this.#states.values()) state.forgetGlide();
      for (const action of this.declared) action.glideFor(seconds);
    }
    const { time } = this;
    // An action has the kind of its first declaration that is not resting, or else of its first.
    const leaders = new Map<string, DeclaredAction>();
    for (const declared of this.declared) {
      const leader = leaders.get(declared.action);
      if (!declared.settings.name || (leader && (!leader.resting || declared.resting))) continue;
      leaders.set(declared.action, declared);
    }
    this.#states = new Map([...leaders.keys()].map((action) => [action, this.stateOf(action)]));
    const entries = [...leaders].map(([action, { settings, resting }]) => {
      return [action, this.stateOf(action).take(settings.kind, resting, time)] as const;
    });
    return Object.fromEntries(entries);
  }

  /** Throws if a profile gives one of these actions something that does not suit its kind. */
  check(profile: Profile): void {
    for (const { declaration } of this.declared) {
      for (const [field, value] of changesFor(profile, declaration)) {
        const fault = unsuitable(declaration.kind, field, value);
        if (fault)
          throw new TypeError(`The profile is refused: actions.${declaration.name}: ${fault}`);
      }
    }
  }

  useProfile(profile: Profile): void {
    this.#profile = profile;
    for (const action of [...this.declared]) {
      if (this.declared.has(action)) this.redeclare(action, action.declaration);
    }
  }

  /** Its key in a profile's `actions`: its action, unless a declaration of another name shares that. */
  profileNameOf({ action, settings: { name } }: DeclaredAction): string {
    const isShared = [...this.declared].some(
      (other) => other.action === action && other.settings.name !== name,
    );
    return isShared ? name : action;
  }

  get #resting(): DeclaredAction[] {
    return [...this.declared].filter(({ resting }) => resting);
  }

  #wake(wereResting: DeclaredAction[]): void {
    for (const action of wereResting) {
      if (!action.resting) for (const watcher of this.wakeWatchers) watcher(action);
    }
  }

  #cancelResting(reason: CancelReason): void {
    for (const action of [...this.declared]) if (action.resting) action.cancel(reason);
  }
}
