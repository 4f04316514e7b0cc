// The page that is played: a game, in a frame or not, under one or two overlays.
import '../../../../src/entries/controls-editor.js';
import type { Point } from '../../../support/devices.js';
import { afterTest, control, frames, mount, until } from '../../overlay/kit.js';

export const CONTROLS = {
  walk: 'kind="stick" emit="wasd pad-left-stick" keys="wasd arrows" gamepad="left-stick"',
  steer:
    'kind="stick" context="car" directions="4" mode="fixed" emit="arrows pad-dpad" keys="wasd"',
  look: 'kind="drag" emit="mouse-look" gamepad="right-stick"',
  point: 'kind="drag" context="car" emit="mouse-point mouse-left"',
  jump: 'context="default car" emit="Space" keys="Space" gamepad="south"',
  fire: 'emit="mouse-left" drag="look" keys="KeyF" gamepad="east"',
  rapid: 'context="default car" turbo="15" emit="KeyR pad-west" keys="KeyG" gamepad="west"',
  punch: 'slide emit="pad-south"',
  kick: 'slide emit="ShiftLeft KeyW"',
  next: 'priority="90" emit="wheel-down"',
  menu: 'context="default car" at="10% 10%" size="small" while-paused emit="Escape" keys="KeyP"',
  spell: 'priority="90" emit="KeyQ mouse-middle" gamepad="north"',
};
/** Those of the second overlay. They share a key, the mouse and a real key with the first's. */
export const SECOND_CONTROLS = {
  hop: 'at="25% 25%" size="small" emit="Space pad-north" keys="KeyG"',
  scope: 'at="10% 28%" size="small" emit="mouse-right"',
};
export const IN_FAN = ['next', 'spell'];
/** Enough to put those in a fan. */
const SPARE_BUTTONS = 3;

const FILL = 'display: block; width: 800px; height: 600px; border: 0; touch-action: none';
const CANVAS = `<canvas tabindex='0' style='${FILL}'></canvas>`;
const FRAME = `<iframe style="${FILL}" srcdoc="<!doctype html><body style='margin: 0'>${CANVAS}
  <script>frameElement.dispatchEvent(new Event('game-start'))</script>"></iframe>`;
const STORAGE_KEY = 'random play';

const tags = (controls: object) =>
  Object.entries(controls)
    .map(([name, attributes]) => control(name, attributes))
    .join('');

export interface Setting {
  framed: boolean;
  twoOverlays: boolean;
}

/** @param startGame Called with the game's window, before the overlays come and after each reload. */
export async function mountStage({ framed, twoOverlays }: Setting, startGame: (view: any) => void) {
  const { root } = await mount('');
  root.innerHTML = framed ? FRAME : CANVAS;
  const frame: HTMLIFrameElement | null = root.querySelector('iframe');
  let loading = framed;
  frame?.addEventListener('game-start', () => startGame(frame.contentWindow));
  // Input is aimed by what was last drawn.
  frame?.addEventListener('load', () => frames(2).then(() => (loading = false)));
  if (!frame) startGame(window);
  const loaded = () => until(() => !loading);
  await loaded();

  const spares = Array.from({ length: SPARE_BUTTONS }, (_, i) => control(`s${i}`, 'priority="99"'));
  const second = `<rg-touch-controls show="always">${tags(SECOND_CONTROLS)}</rg-touch-controls>`;
  root.insertAdjacentHTML(
    'beforeend',
    `<rg-touch-controls show="always" storage-key="${STORAGE_KEY}">
      ${tags(CONTROLS)}${spares.join('')}<rg-controls-editor></rg-controls-editor>
    </rg-touch-controls>${twoOverlays ? second : ''}`,
  );
  afterTest(() => localStorage.removeItem(STORAGE_KEY));
  // WebKitGTK would leave the keyboard with a frame that has been removed.
  afterTest(() => window.focus());
  await frames(3);

  const overlays = [...root.querySelectorAll('rg-touch-controls')];
  const all = [...root.querySelectorAll('rg-control')];
  return {
    root,
    frame,
    overlays,
    editor: root.querySelector('rg-controls-editor'),
    controls: Object.fromEntries(all.map((each) => [each.name, each])),
    /** The overlay that each control was written in. */
    homes: new Map(all.map((each) => [each, each.parentElement])),
    gameWindow: (): any => frame?.contentWindow ?? window,
    loaded,
    reload() {
      if (!frame || loading) return;
      loading = true;
      frame.contentWindow!.location.reload();
    },
  };
}

export type Stage = Awaited<ReturnType<typeof mountStage>>;

/** The middle of a live control. For a button in a closed fan, it is that of the fan's button. */
export function placeOf({ overlays }: Stage, name: string): Point | undefined {
  for (const overlay of overlays.filter(({ isConnected }) => isConnected)) {
    const { buttons, fan, stick, drag } = overlay.layout();
    const named = (place: any) => place?.id === name;
    const inFan = fan?.buttons.find(named);
    const button = buttons.find(named) ?? (inFan && (fan.open ? inFan : fan));
    if (button) return [button.cx, button.cy];
    if (named(stick)) return [stick.x + stick.width / 2, stick.y + stick.height / 2];
    if (named(drag)) return [drag.x + drag.width / 3, drag.y + drag.height / 4];
  }
}
