// What the readers of engines that are JavaScript libraries have in common.
import { keysInCode } from '../code/keys-in-code.js';
import { has } from '../code/script.js';
import type { Script } from '../code/script.js';
import type { Evidence, MouseUse, Use } from '../evidence.js';
import type { GamePage } from '../page/game-page.js';
import { hasOnScreenButtons } from './own-touch.js';
import { TOUCH_CONTROLS } from './reader.js';

/** Each pattern must match what games write, and nothing in the engine, which may be in their bundle. */
export interface ScriptEngine {
  engine: string;
  /** The address of the engine's own file. */
  file: RegExp;
  /** Something that only the engine's own code has. */
  mark: RegExp;
  /** Its functions whose arguments are keys. */
  subjects: RegExp;
  /** The engine's own calls of those. */
  engineCalls?: RegExp;
  /** The game reads keys in some way. */
  keyboard: RegExp;
  /** The game asks about a key that is in a variable. */
  variableKey?: RegExp;
  cursor: RegExp;
  aim: RegExp;
  ownTouch: RegExp;
  look?: RegExp;
  /** Finds the keys that are read in ways of this engine's own. */
  moreUses?(scripts: Script[], bundles: Script[]): Promise<Use[]>;
}

const LEAST_GAME_LENGTH = 3000;

export async function readScriptEngine(
  page: GamePage,
  { engine, file, mark, subjects, engineCalls, ...dialect }: ScriptEngine,
): Promise<Evidence | undefined> {
  const scripts = await page.scripts();
  const bundles: Script[] = [];
  for (const script of scripts) if (await has([script], mark)) bundles.push(script);
  if (!bundles.length && !page.loaded(file).length) return undefined;

  const findUses = async (): Promise<Use[]> => [
    ...(await keysInCode(scripts, { subjects, engineCalls, bundles })),
    ...((await dialect.moreUses?.(scripts, bundles)) ?? []),
  ];
  let uses = await findUses();
  // A page with so little code has its game elsewhere, such as on another origin.
  const isShell = scripts.flat().reduce((sum, { length }) => sum + length, 0) < LEAST_GAME_LENGTH;
  if (!uses.length && isShell) {
    scripts.push(...(await page.files(page.scriptAddresses(false))));
    uses = await findUses();
  }
  const finds = async (pattern?: RegExp): Promise<boolean> => !!pattern && has(scripts, pattern);
  const own = scripts.filter((script) => !bundles.includes(script));
  let mouse: MouseUse | undefined;
  if (await finds(dialect.look)) mouse = 'look';
  else if (await finds(dialect.aim)) mouse = 'aim';
  else if (await finds(dialect.cursor)) mouse = 'point';
  const isUnread =
    !scripts.length || page.hasSkippedOwnScript || (isShell && page.skipped.size > 0);
  return {
    engine,
    uses,
    mouse,
    hasOwnTouch:
      (await finds(dialect.ownTouch)) ||
      (await has(own, TOUCH_CONTROLS)) ||
      hasOnScreenButtons(page),
    hasUnknownKeys: uses.length
      ? !!dialect.variableKey && (await has(own, dialect.variableKey))
      : isUnread || (await finds(dialect.keyboard)),
  };
}
