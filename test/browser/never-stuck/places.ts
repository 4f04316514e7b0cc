// Where the matrix puts its controls.
import { afterTest, engine, frames, keyboard, mount, until } from '../../support/index.js';

export interface Place {
  name: string;
  /** The causes that are tried there: those that could work differently. */
  causes: string[];
  /** This engine's driver cannot get there. */
  missing?: boolean;
  /** Whether a control there can be held in this way. */
  allows?(by: string): boolean;
  /** Gives an element that fills the viewport. */
  enter(): Promise<Element>;
  leave?(): Promise<void>;
}

async function stage() {
  const root = document.body.appendChild(document.createElement('div'));
  root.style.cssText = 'position: relative; height: 100vh; overflow: hidden';
  afterTest(() => root.remove());
  return root;
}

/** An empty frame that fills the viewport and has focus. Returns the frame. */
export async function mountFrame(): Promise<HTMLIFrameElement> {
  const frame = document.createElement('iframe');
  frame.style.cssText = 'display: block; width: 100%; height: 100%; border: 0';
  frame.srcdoc = '<body style="margin: 0; overflow: hidden">';
  const { root } = await mount('');
  await new Promise((resolve) => (root.appendChild(frame).onload = resolve));
  frame.contentWindow!.focus();
  afterTest(() => window.focus());
  return frame;
}

/** Makes a request inside a real key event, as browsers demand. */
async function byGesture(request: () => unknown) {
  let answer: unknown;
  addEventListener('keydown', () => (answer = request()), { once: true });
  await keyboard.press('x');
  await answer;
}

export async function enterFullscreen(element: Element) {
  await byGesture(() => element.requestFullscreen());
  await frames(2);
}

/** Call before the test ends: the rig cannot restore the viewport of a fullscreen window. */
export async function leaveFullscreen() {
  if (document.fullscreenElement) await document.exitFullscreen();
  await until(() => innerWidth === 800 && innerHeight === 600);
  await frames(2);
}

export async function lockPointer(element: Element) {
  await byGesture(() => element.requestPointerLock());
  await until(() => document.pointerLockElement);
  afterTest(async () => {
    document.exitPointerLock();
    await until(() => !document.pointerLockElement);
  });
}

/** Once it has been fullscreen and locked, WebKit's driver can no longer release the mouse or take focus away. */
export const canTakeOver = engine !== 'webkit';

export const PAGE: Place = { name: 'in the page', causes: [], enter: stage };

export const PLACES: Place[] = [
  {
    name: 'in a shadow root',
    causes: ['removed', 'inert'],
    async enter() {
      const { root } = await mount('');
      return root.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'));
    },
  },
  {
    name: 'in a frame',
    causes: ['ancestor removed', 'display: none'],
    enter: async () => (await mountFrame()).contentDocument!.body,
  },
  {
    name: 'in fullscreen',
    missing: !canTakeOver,
    causes: ['modal dialog'],
    leave: leaveFullscreen,
    async enter() {
      const root = await stage();
      await enterFullscreen(root);
      return root;
    },
  },
  {
    name: 'under pointer lock',
    missing: !canTakeOver,
    causes: ['visibility: hidden'],
    // A locked mouse has no cursor to put on a control.
    allows: (by) => by !== 'mouse',
    async enter() {
      const root = await stage();
      await lockPointer(root);
      return root;
    },
  },
];
