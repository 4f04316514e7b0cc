// Makes a seed into steps. They are plain data, and any part of them can be played.
import { generator } from '../generator.js';
import { CONTROLS, IN_FAN, SECOND_CONTROLS, type Setting } from './stage.js';
import { takesControl, UPSETS } from './upsets.js';

/** A method of the player, then its arguments. */
export type Step = [method: string, ...args: (string | number)[]];
export interface Plan extends Setting {
  steps: Step[];
}

const LENGTH = 45;
const FINGERS = 4;
/** A run keeps to a few controls, so that its steps meet. */
const FAVOURITES = 4;
const KEYS = ['w', 'd', 'ArrowUp', ' ', 'f', 'g', 'p'];
const PADS = 2;
const FACE_BUTTONS = 4;

const ATTRIBUTES: Record<string, string> = { ...CONTROLS, ...SECOND_CONTROLS };
/** The events that a control causes, if its attributes match. */
const EVENTS: [attributes: RegExp, types: string[]][] = [
  [/^(?!kind)/, ['rg-press', 'rg-release']],
  [/^kind/, ['rg-change', 'rg-tap']],
  [/emit="(wasd|arrows|[A-Z])/, ['keydown', 'keypress', 'keyup']],
  [/mouse-(left|middle|right)/, ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']],
  [/mouse-(look|point)/, ['pointerover', 'mousemove']],
  [/wheel-/, ['wheel']],
  [/pad-/, ['gamepadconnected']],
  [/emit/, ['focusin']],
];
export const TRAPPED_EVENTS = EVENTS.flatMap(([, types]) => types);

const isDragged = (name: string) => ATTRIBUTES[name].startsWith('kind');
const eventsOf = (name: string) =>
  EVENTS.filter(([attributes]) => attributes.test(ATTRIBUTES[name])).flatMap(([, types]) => types);

export function planOf(seed: number): Plan {
  const { random, pick } = generator(seed);
  const setting = { framed: !random(2), twoOverlays: !random(2) };
  const names = Object.keys({ ...CONTROLS, ...(setting.twoOverlays && SECOND_CONTROLS) });
  const favourites = ['walk', ...Array.from({ length: FAVOURITES }, () => pick(names))];
  const control = () => pick(random(5) ? favourites : names);
  const offset = () => [pick([-90, -40, 0, 40, 90]), pick([-90, -40, 0, 40, 90])];
  const upset = (name: string, kind = pick(Object.keys(UPSETS))) =>
    takesControl(kind) ? [kind, name] : [kind];
  /** Moving and removing come more often, and only a listener can throw. */
  const inListener = (name: string) =>
    random(8) ? upset(name, pick(['move', 'remove', undefined, undefined, undefined])) : ['throw'];
  const trap = (name: string): Step => ['trap', pick(eventsOf(name)), ...inListener(name)];

  function press(name: string): Step[] {
    const finger = random(FINGERS);
    const down: Step = ['down', finger, name];
    if (IN_FAN.includes(name)) return [['tap', name], down];
    return isDragged(name) ? [down, ['move', finger, ...offset()]] : [down];
  }

  const choices: [weight: number, make: (name: string) => Step[]][] = [
    [5, press],
    [7, (name) => [trap(name), ...press(name)]],
    [3, (name) => [trap(name), trap(name), ['tap', name, 2]]],
    [3, () => [['move', random(FINGERS), ...offset()]]],
    [2, () => [['slide', random(FINGERS), pick(['punch', 'kick'])]]],
    [6, () => [['up', random(FINGERS)]]],
    [3, (name) => [['tap', name, pick([1, 1, 2, 6])]]],
    [4, () => [['key', pick(KEYS)]]],
    [3, () => [['padButton', random(PADS), random(FACE_BUTTONS)]]],
    [2, () => [['padAxis', random(PADS), random(4), pick([-1, 0, 0.6, 1])]]],
    [1, () => [['unplug', random(PADS)]]],
    [4, (name) => [['upset', ...upset(name)]]],
    [1, () => [['upset', 'change the context'], ...press(pick(['steer', 'point']))]],
    [6, () => [['undo']]],
    [2, () => [['wait', pick([1, 2, 6])]]],
    [1, () => [pick<Step>([['cancelTouches'], ['blur'], ['tapWhileLoading', 'jump']])]],
  ];
  const makers = choices.flatMap(([weight, make]) => Array(weight).fill(make));
  const steps: Step[] = [];
  while (steps.length < LENGTH) steps.push(...pick(makers)(control()));
  // Whatever is still waiting when the play ends would arrive late.
  if (!random(3)) steps.push(['undo'], ['tap', control(), 10]);
  return { ...setting, steps };
}
