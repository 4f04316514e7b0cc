// What "Undo" can take back. It needs no DOM.
import { ownField } from '../../actions/profile/profile.js';
import type { Profile, ProfileEdit } from '../../actions/profile/profile.js';
import { isRecord } from '../../core/options.js';

interface FieldChange {
  path: string[];
  before: unknown;
  after: unknown;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const fieldOf = (holder: unknown, name: string): unknown =>
  isRecord(holder) ? ownField(holder, name) : undefined;

/** The innermost fields in which two values differ. */
function differences(before: unknown, after: unknown, path: string[] = []): FieldChange[] {
  if (isSame(before, after)) return [];
  const areGroups = [before, after].every((value) => value === undefined || isRecord(value));
  const names = areGroups ? Object.keys({ ...(before as object), ...(after as object) }) : [];
  if (!names.length) return [{ path, before, after }];
  return names.flatMap((name) =>
    differences(fieldOf(before, name), fieldOf(after, name), [...path, name]),
  );
}

/** The player's changes in this visit, each as the fields that it changed. */
export class History {
  readonly #changes: FieldChange[][] = [];
  /** The steps on one setting that the last change is made of. */
  #run: { name: string; start: Profile; end: Profile; index: number } | undefined;

  get canUndo(): boolean {
    return this.#changes.length > 0;
  }

  /** @param run Changes with the same name for this, one after another, are undone as one. */
  record(before: Profile, after: Profile, run = ''): void {
    if (isSame(before, after)) return;
    const last = this.#run;
    const continues = run && run === last?.name && isSame(last.end, before);
    const { start, index } = continues ? last : { start: before, index: this.#changes.length };
    const fields = differences(start, after);
    this.#changes.length = index;
    if (fields.length) this.#changes.push(fields);
    this.#run = { name: run, start, end: after, index };
  }

  endRun(): void {
    this.#run = undefined;
  }

  /**
   * The edits that take back the last change. A field that has changed since, as in another tab,
   * is left as it is.
   */
  undoEdits(present: Profile): ProfileEdit[] {
    return (this.#changes.at(-1) ?? [])
      .filter(({ path, after }) => isSame(path.reduce<unknown>(fieldOf, present), after))
      .map(({ path, before }) => [path, before]);
  }

  forgetLast(): void {
    this.#changes.pop();
    this.endRun();
  }
}
