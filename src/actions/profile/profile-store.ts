import { editProfile, PROFILE_VERSION, readProfile } from './profile.js';
import type { Profile, ProfileEdit } from './profile.js';

/** Where one profile is kept. Either method may throw, as `localStorage` does when denied or full. */
export interface ProfileSlot {
  read(): string | null;
  write(text: string): void;
}

/**
 * Whether changes outlast the visit.
 * - `stored`: they do.
 * - `unstored`: there is no storage key.
 * - `unavailable`: storage is denied or full.
 * - `refused`: what is stored cannot be read, and stays as it is until a profile is assigned.
 */
export type ProfileStatus = 'stored' | 'unstored' | 'unavailable' | 'refused';

const emptyProfile = (): Profile => ({ version: PROFILE_VERSION });

/** Holds a player's profile, and keeps it in a slot that other tabs may write too. */
export class ProfileStore {
  profile = emptyProfile();
  status: ProfileStatus = 'unstored';
  /** The last change was not made, because it would have made the profile too large. */
  isFull = false;
  readonly #changed: () => void;
  #slot: ProfileSlot | undefined;
  /** What was in the slot when it was last read or written. */
  #slotText: string | null = null;
  /** Edits that could not be written. They go on top of whatever another tab writes. */
  #unsaved: ProfileEdit[] = [];

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Takes the profile that a slot has. With nothing stored there, the present one is kept. */
  open(slot: ProfileSlot | undefined): void {
    const hadSlot = !!this.#slot;
    this.#slot = slot;
    this.#slotText = null;
    this.#unsaved = [];
    this.status = slot ? 'stored' : 'unstored';
    // One player's profile must not pass to the next key.
    if (hadSlot) this.#adopt(emptyProfile());
    this.reload();
  }

  /** Takes whatever has been stored since the slot was last read. */
  reload(): void {
    const text = this.#readSlot();
    if (text === this.#slotText) return;
    this.#slotText = text;
    let stored: Profile;
    try {
      stored = text === null ? emptyProfile() : readProfile(text);
    } catch (error) {
      this.status = 'refused';
      console.warn(`rg-controls: ${(error as Error).message} It is left in storage as it is.`);
      return;
    }
    const edited = editProfile(stored, this.#unsaved);
    if (!edited) this.#unsaved = [];
    this.status = this.#unsaved.length ? 'unavailable' : 'stored';
    this.#adopt(edited ?? stored);
  }

  /**
   * Changes some fields, on top of what another tab may have stored.
   * @returns False if the profile has no room for them. Nothing changes then.
   */
  edit(edits: readonly ProfileEdit[]): boolean {
    this.reload();
    const edited = editProfile(this.profile, edits);
    this.isFull = !edited;
    if (!edited) return false;
    if (this.#slot) this.#unsaved.push(...edits);
    if (this.status !== 'refused') this.#save(edited);
    this.#adopt(edited);
    return true;
  }

  /** Replaces the whole profile, and with it one that was refused. With none, it resets. */
  replace(profile = emptyProfile()): void {
    this.isFull = false;
    this.#unsaved = [[[], profile]];
    this.#save(profile);
    this.#adopt(profile);
  }

  #readSlot(): string | null {
    try {
      return this.#slot?.read() ?? null;
    } catch {
      this.status = 'unavailable';
      return this.#slotText;
    }
  }

  #save(profile: Profile): void {
    if (!this.#slot) return;
    const text = JSON.stringify(profile);
    try {
      this.#slot.write(text);
      this.#slotText = text;
      this.#unsaved = [];
      this.status = 'stored';
    } catch {
      this.status = 'unavailable';
    }
  }

  #adopt(profile: Profile): void {
    if (JSON.stringify(profile) === JSON.stringify(this.profile)) return;
    this.profile = profile;
    this.#changed();
  }
}
