// GDevelop: the key conditions in its scenes' code, and the behaviours in its project's data.
import { findAll, has } from '../code/script.js';
import { usesOf } from '../evidence.js';
import type { Use } from '../evidence.js';
import { ARROWS, hasOpposedPair, keyNamed, WASD } from '../key-names.js';
import { dataAt, valuesIn } from '../page/game-page.js';
import type { Reader } from './reader.js';

const KEY_CONDITION = /input\.(?:isKeyPressed|wasKeyReleased|wasKeyJustPressed)\(\w+,"([^"]+)"/g;
const CURSOR = /input\.get(Mouse|Cursor)X\(/;
/** A button on the screen that moves the player. */
const ON_SCREEN_BUTTON = /GD\w*(Left|Right)\w*Button\w*Objects|cursorOnObject\([\w.]*Left/;
const PLATFORMER: Use[] = [
  ...usesOf(['ArrowLeft', 'ArrowRight']),
  { keys: ['Space'], name: 'jump' },
];

const typeOf = (item: unknown): string => {
  const type = dataAt(item, 'type');
  return typeof type === 'string' ? type : '';
};

function defaultControlsOf(behavior: unknown): Use[] {
  if (dataAt(behavior, 'ignoreDefaultControls') !== false) return [];
  return typeOf(behavior).startsWith('Platform') ? PLATFORMER : usesOf([...ARROWS]);
}

/** Extensions that map keys have them as properties, such as `Jump: "Space"`. */
function mappedKeysOf(behavior: unknown): Use[] {
  if (!/Keyboard|Remap/.test(typeOf(behavior))) return [];
  return Object.keys(behavior as object).flatMap((name) => {
    const value = dataAt(behavior, name);
    const key = typeof value === 'string' && keyNamed(value);
    return key ? { keys: [key], name } : [];
  });
}

export const readGDevelop: Reader = async (page) => {
  if (!page.global('gdjs')) return undefined;
  const project = page.global('gdjs', 'projectData');
  const objects = [project, ...valuesIn(dataAt(project, 'layouts'))].flatMap((owner) =>
    valuesIn(dataAt(owner, 'objects')),
  );
  const behaviors = objects.flatMap((object) => valuesIn(dataAt(object, 'behaviors')));
  const scenes = page.loaded(/\/code\d+\.js/);
  const code = scenes.length ? await page.files(scenes) : await page.scripts();
  const keys = (await findAll(code, KEY_CONDITION)).map(([, name]) => keyNamed(name!) ?? '');
  const isByLetters = hasOpposedPair(keys, WASD) && !hasOpposedPair(keys, ARROWS);
  const defaults = behaviors.flatMap(defaultControlsOf);
  return {
    engine: 'GDevelop',
    uses: [
      ...usesOf(keys),
      ...defaults.filter((use) => !isByLetters || use.name),
      ...behaviors.flatMap(mappedKeysOf),
    ],
    mouse: (await has(code, CURSOR)) ? 'point' : undefined,
    hasOwnTouch:
      objects.some((object) => typeOf(object).includes('MultitouchJoystick')) ||
      (await has(code, ON_SCREEN_BUTTON)),
    hasUnknownKeys: !project && !keys.length,
  };
};
