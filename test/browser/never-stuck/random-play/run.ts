// Plays a plan, and judges what it leaves behind.
import { captureWarnings, expectErrors, frames, listen, until } from '../../../support/index.js';
import { GameView } from './game-view.js';
import { ListenerView } from './listener-view.js';
import { watchPatches } from './patches.js';
import { TRAPPED_EVENTS, type Plan } from './plan.js';
import { Player } from './player.js';
import { mountStage } from './stage.js';
import { THROWN } from './upsets.js';

/** In ms: how long each emitted down and up must last. */
const LEAST_TIME = 35;
/** In turns: the 150 ms and two frames that a down may wait, and then its up. */
const CATCHING_UP = 8;
const SILENCE = 3;
/** A step that presses something afresh, and what the game must then believe is down. */
const FRESH_PRESSES: [press: (player: Player) => Promise<unknown>, expected: string[]][] = [
  [(player) => player.down(0, 'jump'), ['key Space']],
  [(player) => player.down(0, 'fire'), ['mouse 0']],
  [(player) => player.down(0, 'punch'), ['pad button 0']],
  [
    (player) => player.down(0, 'walk').then(() => player.move(0, 90, 0)),
    ['key KeyD', 'pad axis 0'],
  ],
  [(player) => player.key('f'), ['mouse 0']],
  [(player) => player.padButton(0, 0), ['key Space']],
];

/** Waits as long as so many emitted downs and ups take, so a busy machine slows both alike. */
async function turns(count: number) {
  for (let turn = 0; turn < count; turn++) {
    await new Promise((resolve) => setTimeout(resolve, LEAST_TIME));
    await frames();
  }
}

/** Uncaught errors, and those that the router has caught and logged. */
function collectErrors() {
  const errors = expectErrors();
  console.error = (error) => errors.push(error);
  return errors;
}

const isOnPurpose = (error: unknown) => `${error}`.includes(THROWN);

/** Gives the faults of the first check that finds any. */
export async function run(plan: Plan): Promise<string[]> {
  const errors = collectErrors();
  captureWarnings();
  const player = new Player();
  const patchLists = new Map([[window, watchPatches(window)]]);
  const games: GameView[] = [];
  const game = () => games.at(-1)!;
  const stage = await mountStage(plan, (view) => {
    // These come before the game's listeners, which must still hear a down before its up.
    for (const type of TRAPPED_EVENTS.filter((type) => !type.startsWith('rg-'))) {
      listen(view, type, player.hear);
    }
    games.push(new GameView(view, games.length > 0));
    if (view === window) return;
    if (!patchLists.has(view)) patchLists.set(view, watchPatches(view));
    listen(view, 'error', (event) => (errors.push(event.error), event.preventDefault()));
  });
  player.stage = stage;
  for (const control of Object.values(stage.controls)) {
    for (const type of TRAPPED_EVENTS.filter((type) => type.startsWith('rg-'))) {
      listen(control, type, player.hear);
    }
  }
  const listener = new ListenerView(stage);
  const held = () => [...game().held(), ...listener.held()];

  async function play() {
    for (const [method, ...args] of plan.steps) await player[method](...args);
    await player.letGo();
    player.disarm();
    await stage.loaded();
    await turns(CATCHING_UP);
    const stuck = held().map((input) => `${input} is still held`);
    const count = game().heard.length;
    await turns(SILENCE);
    const late = new Set(game().heard.slice(count));
    return [...stuck, ...[...late].map((event) => `${event} came late`)];
  }

  async function pressAfresh() {
    player.undo();
    stage.editor.open = false;
    for (const { actions } of stage.overlays) actions.profile = { version: 1 };
    await frames(2);
    for (const [press, expected] of FRESH_PRESSES) {
      const missing = () => expected.filter((input) => !game().held().includes(input));
      await press(player);
      await until(() => !missing().length).catch(() => {});
      if (missing().length) return [`a fresh press gave no ${missing()}: ${press}`];
      await player.letGo();
      await until(() => !held().length).catch(() => {});
      if (held().length) return [`a fresh press left ${held()} held: ${press}`];
    }
    return [];
  }

  async function removeOverlays() {
    for (const overlay of stage.overlays) overlay.remove();
    await turns(1);
    const patched = [...patchLists.values()].flatMap((list) => list());
    const faults = patched.map((name) => `${name} is still patched`);
    if (game().connectedPads) faults.push(`${game().connectedPads} pads are still connected`);
    if (stage.gameWindow().document.pointerLockElement) faults.push('the pointer is still locked');
    return faults;
  }

  for (const check of [play, pressAfresh, removeOverlays]) {
    const found = await check().catch((error) => [`${error}\n${error.stack}`]);
    const thrown = errors.filter((error) => !isOnPurpose(error));
    const faults = [
      ...[...games, listener].flatMap(({ faults }) => faults),
      ...found,
      ...thrown.map((error: any) => `${error}\n${error?.stack}`),
    ];
    if (faults.length) return [...new Set(faults)];
  }
  return [];
}
