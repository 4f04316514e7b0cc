// The player's profile, version 1, as docs/profile.md describes it: its reader, and edits of it.
import { parseCodes } from '../../controls/key-codes.js';
import { flag, numeric, readSetting, toNumber } from '../../core/parsers.js';
import type { Setting } from '../../core/parsers.js';
import { DECLARATION_SETTINGS } from '../model/declaration.js';
import { isRecord } from '../../core/options.js';
import { parsePosition } from './position.js';

export const PROFILE_VERSION = 1;
export const LARGEST_PROFILE_KB = 64;
export const MOST_ADDED_KEYS = 12;
/** Far more than any field needs, and far less than would overflow a stack when it is saved. */
const DEEPEST_NESTING = 32;

/** How the player wants to look around, or to steer. */
export interface LookProfile {
  /** A factor for how fast it looks around. */
  sensitivity?: number;
  invertX?: boolean;
  invertY?: boolean;
}

/** What the player has changed of one action. */
export interface ActionProfile extends LookProfile {
  keys?: string;
  mouse?: string;
  gamepad?: string;
  turbo?: number;
  /** One press holds the button, and the next lets it go. */
  latch?: boolean;
  deadZone?: number;
  /** Settings for one device, which replace the action's own there. */
  on?: Partial<Record<'touch' | 'keyboard' | 'gamepad', LookProfile>>;
}

/** Where the player has put a control, and the factor for its size. */
export interface PlaceProfile {
  /** A CSS position in the safe rect. */
  at?: string;
  scale?: number;
}

export interface ControlProfile {
  /** It is not drawn, and takes no touch. Its keys and gamepad inputs still work. */
  hidden?: boolean;
  landscape?: PlaceProfile;
  portrait?: PlaceProfile;
}

/** All that the player has changed, and only that. Fields that are not listed here are kept. */
export interface Profile {
  version: typeof PROFILE_VERSION;
  leftHanded?: boolean;
  opacity?: number;
  scale?: number;
  /** False turns off `rumble` and every control's `haptic`. */
  vibration?: boolean;
  /** The codes of the keys that the player has added buttons for: 12 at most. */
  addedKeys?: string[];
  actions?: Record<string, ActionProfile>;
  controls?: Record<string, ControlProfile>;
}

/** Sets the field at a path, such as `['actions', 'jump', 'keys']`. Undefined removes it. */
export type ProfileEdit = readonly [path: readonly string[], value: unknown];

/** Checks the value at a path, and returns it in its usual form. */
type Reader = (value: unknown, path: string) => unknown;

/** The `cause` of the error that refuses a profile, where the editor tells the player more than "unreadable". */
export type Refusal = 'tooLong' | 'laterVersion';

function refuse(reason: string, cause?: Refusal): never {
  throw new TypeError(`The profile is refused: ${reason}`, { cause });
}

const field =
  (setting: Setting): Reader =>
  (value, path) => {
    const nameStart = path.lastIndexOf('.') + 1;
    const { value: read, fault } = readSetting(path.slice(nameStart), setting, value);
    return fault ? refuse(path.slice(0, nameStart) + fault) : read;
  };

/** An object whose fields are each read as `readerOf` says. One with no reader is kept as it is. */
const group =
  (readerOf: (name: string) => Reader | undefined): Reader =>
  (value, path) => {
    if (!isRecord(value)) refuse(`${path} must be an object.`);
    const entries = Object.entries(value).flatMap(([name, inner]) => {
      const reader = readerOf(name);
      if (!reader) return [[name, inner]];
      return inner === null ? [] : [[name, reader(inner, path ? `${path}.${name}` : name)]];
    });
    return Object.fromEntries(entries) as unknown;
  };

export const ownField = <T>(record: Record<string, T> | undefined, name: string): T | undefined =>
  record && Object.hasOwn(record, name) ? record[name] : undefined;

const fields = (readers: Record<string, Reader>): Reader =>
  group((name) => ownField(readers, name));
const byName = (reader: Reader): Reader => group(() => reader);

const factor = field(numeric(1, 'a number above 0', (n) => n > 0));
const yesOrNo = field(flag);
const place = fields({
  at: field({
    initial: undefined,
    allowed: 'a position, such as "50% 90%" or "right 80px bottom 120px"',
    parse: (input) => parsePosition(input as string) && input,
  }),
  scale: factor,
});

const look = { sensitivity: factor, invertX: yesOrNo, invertY: yesOrNo };
const addedKeys = field({
  initial: undefined,
  allowed: `a list of up to ${MOST_ADDED_KEYS} key codes`,
  parse(input) {
    const codes = isRecord(input) ? undefined : parseCodes(input);
    return codes && codes.length <= MOST_ADDED_KEYS ? codes : undefined;
  },
});

const readFields = fields({
  leftHanded: yesOrNo,
  opacity: field(numeric(1, 'a number from 0 to 1', (n) => n >= 0 && n <= 1)),
  scale: factor,
  vibration: yesOrNo,
  addedKeys,
  actions: byName(
    fields({
      keys: field(DECLARATION_SETTINGS.keys),
      mouse: field(DECLARATION_SETTINGS.mouse),
      gamepad: field(DECLARATION_SETTINGS.gamepad),
      turbo: field(DECLARATION_SETTINGS.turbo),
      deadZone: field(DECLARATION_SETTINGS.deadZone),
      latch: yesOrNo,
      ...look,
      on: fields({ touch: fields(look), keyboard: fields(look), gamepad: fields(look) }),
    }),
  ),
  controls: byName(fields({ hidden: yesOrNo, landscape: place, portrait: place })),
});

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  !!value &&
  (!levels || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner)));

function isTooLarge(text: string): boolean {
  const limit = LARGEST_PROFILE_KB * 1024;
  return text.length > limit || new Blob([text]).size > limit;
}

const TOO_LARGE = `it is over ${LARGEST_PROFILE_KB} KB.`;

/** A copy of a profile's data, from its text or from an object. */
function parse(input: unknown): unknown {
  try {
    const text = typeof input === 'string' ? input : JSON.stringify(input);
    // `trim` also takes off a byte-order mark.
    if (!isTooLarge(text)) return JSON.parse(text.trim());
  } catch (error) {
    refuse(`it is not JSON (${(error as Error).message}).`);
  }
  return refuse(TOO_LARGE, 'tooLong');
}

/**
 * Reads a profile from its text or from an object.
 * @throws A `TypeError` that names the cause, if it is malformed, too large or of a later version.
 */
export function readProfile(input: unknown): Profile {
  const data = parse(input);
  if (!isRecord(data)) refuse('it must be an object, such as {"version": 1}.');
  const version = toNumber(data.version);
  if (version > PROFILE_VERSION) {
    const reason = `its version, ${version}, is later than this game reads (${PROFILE_VERSION}).`;
    refuse(reason, 'laterVersion');
  }
  if (version !== PROFILE_VERSION) refuse(`version must be ${PROFILE_VERSION}.`);
  if (isDeeperThan(DEEPEST_NESTING, data))
    refuse(`it is nested too deeply, over ${DEEPEST_NESTING} levels.`);
  const profile = readFields({ ...data, version }, '') as Profile;
  // What is saved may be longer than what was read, as `KeyA` is than `a`, and it must open again.
  if (isTooLarge(JSON.stringify(profile))) refuse(TOO_LARGE, 'tooLong');
  return profile;
}

function withField(holder: unknown, [name, ...rest]: readonly string[], value: unknown): unknown {
  if (name === undefined) return value;
  const record = isRecord(holder) ? holder : {};
  const edited = { ...record, [name]: withField(ownField(record, name), rest, value) };
  if (edited[name] === undefined) delete edited[name];
  return Object.keys(edited).length ? edited : undefined;
}

/**
 * A copy of a profile with some edits, and without any object that they have left empty.
 * It is undefined if they would make the profile too large.
 */
export function editProfile(profile: Profile, edits: readonly ProfileEdit[]): Profile | undefined {
  let edited: unknown = profile;
  for (const [path, value] of edits) edited = withField(edited, path, value);
  const text = JSON.stringify(edited);
  return isTooLarge(text) ? undefined : readProfile(text);
}
