// Godot 3 and 4: the input map in the pack, and what the pack's scripts and scenes mention.
import { usesOf } from '../evidence.js';
import type { Evidence, Use } from '../evidence.js';
import { hasMovement, keyNamed } from '../key-names.js';
import { pace } from '../pacing.js';
import type { RemoteFile } from '../page/downloads.js';
import { asLatin1, listPack, readInputMap } from './godot-pack.js';
import type { PackedFile } from './godot-pack.js';
import { TOUCH_CONTROLS } from './reader.js';
import type { Reader } from './reader.js';

const engine = 'Godot';

/** The actions that every project has. Its settings list one only if the author has changed it. */
const BUILT_IN: Use[] = [
  ...['Left', 'Right', 'Up', 'Down'].map((way) => ({
    name: `ui_${way.toLowerCase()}`,
    keys: [`Arrow${way}`],
  })),
  { name: 'ui_accept', keys: ['Space', 'Enter'] },
  { name: 'ui_select', keys: ['Space'] },
  { name: 'ui_cancel', keys: ['Escape'] },
];

/** Each is a request of its own. */
const MOST_FILES_READ = 80;
const LARGEST_FILE = 300_000;
/** Godot 3 compiles a script's names with this bit pattern flipped. */
const NAME_MASK = 0xb6;
/** From Godot 4.3 a compiled script has this version or a later one, and is compressed. */
const COMPRESSED_VERSION = 100;
const WORDS = /\w{2,60}/g;

/** The words in some files, and whether those are all the words that they have. */
async function wordsIn(pack: RemoteFile, files: PackedFile[]): Promise<[Set<string>, boolean]> {
  const words = new Set<string>();
  const readable = files.filter(({ size }) => size && size < LARGEST_FILE);
  let isWhole = readable.length <= MOST_FILES_READ;
  for (const { path, offset, size } of readable.slice(0, MOST_FILES_READ)) {
    const bytes = await pack.read(offset, size).catch(() => undefined);
    const isCompiled = path.endsWith('.gdc');
    if (!bytes || (isCompiled && bytes[4]! >= COMPRESSED_VERSION)) isWhole = false;
    if (!bytes) break;
    const names = isCompiled ? asLatin1(bytes.map((byte) => byte ^ NAME_MASK)) : '';
    for (const word of `${asLatin1(bytes)} ${names}`.match(WORDS) ?? []) words.add(word);
    await pace();
  }
  return [words, isWhole];
}

async function readPack(pack: RemoteFile): Promise<Evidence> {
  const all = await listPack(pack);
  const settings = all.find(({ path }) => path.endsWith('project.binary'));
  if (!settings || settings.size > LARGEST_FILE) throw new TypeError('It has no usable settings.');
  const mapped = readInputMap(await pack.read(settings.offset, settings.size));

  const files = all.filter(({ path }) => !path.includes('addons/'));
  const named = (pattern: RegExp): PackedFile[] => files.filter(({ path }) => pattern.test(path));
  const scripts = named(/\.gdc?$/);
  const [code, isWhole] = await wordsIn(pack, scripts);
  // A scene may have a script inside it.
  const [scenes] = await wordsIn(pack, named(/\.t?scn$/));
  const words = [...code, ...scenes];
  const mentions = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  const isMentioned = ({ name }: Use): boolean => words.includes(name!);

  const own = mapped.filter((use) => !use.name!.startsWith('ui_') || isMentioned(use) || !isWhole);
  const unchanged = BUILT_IN.filter(({ name }) => !mapped.some((use) => use.name === name));
  const constants = usesOf(words.map((word) => (/^KEY_/.test(word) ? keyNamed(word) : undefined)));
  const uses = [...own, ...unchanged.filter(isMentioned), ...constants].map((use) =>
    /^ui_(accept|select|cancel)$/.test(use.name ?? '') ? { keys: use.keys } : use,
  );
  const keys = uses.flatMap((use) => use.keys);
  const clicks = keys.includes('mouse-left');
  const turns = uses.some(({ name = '' }) => /forward/i.test(name)) && mentions(/^Camera3D$/);
  const looks = mentions(/^MOUSE_MODE_CAPTURED$/) || (!isWhole && clicks && turns);
  const aims = mentions(/_mouse_position$/);
  const isClickOnly = uses.some((use) => use.keys.join() === 'mouse-left');
  return {
    engine,
    uses,
    mouse: looks ? 'look' : aims && clicks ? 'aim' : aims || isClickOnly ? 'point' : undefined,
    hasOwnTouch:
      mentions(/^TouchScreenButton$/) || all.some(({ path }) => TOUCH_CONTROLS.test(path)),
    hasUnknownKeys: (!isWhole || !scripts.length) && !hasMovement(keys) && !isMouseGame(own),
  };
}

const isMouseGame = (own: Use[]): boolean =>
  own.length > 0 && own.every(({ keys }) => keys.some((key) => key.startsWith('mouse')));

export const readGodot: Reader = async (page) => {
  const [address] = page.loaded(/\.pck(\.gz)?(\?|$)/);
  if (!address && !page.global('Engine', 'isWebGLAvailable')) return undefined;
  const read = async (): Promise<Evidence> => {
    const pack = page.downloads.open(address!);
    return readPack(pack).finally(() => pack.close());
  };
  return (
    (address && (await page.once(address, read))) || { engine, uses: [], hasUnknownKeys: true }
  );
};
