import type { Evidence } from '../evidence.js';
import type { GamePage } from '../page/game-page.js';
import { readClosedEngine } from './closed-engines.js';
import { readConstruct } from './construct.js';
import { readGameMaker } from './gamemaker.js';
import { readGDevelop } from './gdevelop.js';
import { readGodot } from './godot.js';
import { readKaplay } from './kaplay.js';
import { readLittleJs } from './littlejs.js';
import { readP5 } from './p5.js';
import { readPhaser } from './phaser.js';
import { readPlain } from './plain.js';
import type { Reader } from './reader.js';
import { readRpgMaker } from './rpg-maker.js';
import { readScratch } from './scratch.js';

/** Those that need no script to know their engine come first, so that no engine's own code is read. */
const READERS: Reader[] = [
  readClosedEngine,
  readGodot,
  readConstruct,
  readGDevelop,
  readGameMaker,
  readRpgMaker,
  readScratch,
  readPhaser,
  readKaplay,
  readP5,
  readLittleJs,
];

export async function readGame(page: GamePage): Promise<Evidence> {
  for (const read of READERS) {
    const evidence = await read(page);
    if (evidence) return evidence;
  }
  return readPlain(page);
}
