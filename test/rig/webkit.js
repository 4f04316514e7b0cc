// WebKitGTK through its WebDriver server. It has no headless mode, so it gets a display of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { find } from './programs.js';
import { w3cInput } from './w3c-input.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

const SCREEN = { width: 3840, height: 2400 };
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export async function webkit() {
  const driverBin = find('WEBKIT_DRIVER_BIN');
  const xvfbBin = find('XVFB_BIN');
  const home = await mkdtemp(join(tmpdir(), 'webkit-'));
  const children = [];
  const stop = () => {
    for (const child of children.splice(0).reverse()) {
      try {
        process.kill(-child.pid); // the process group that this child leads
      } catch {
        // Already gone.
      }
    }
  };
  const cleanUp = () => {
    process.off('exit', stop);
    for (const signal of SIGNALS) process.off(signal, exit);
    stop();
    return rm(home, { recursive: true, force: true, maxRetries: 5 });
  };
  // The children are detached, so Ctrl-C misses them, and dying of a signal skips 'exit'.
  const exit = (signal) => process.exit(128 + constants.signals[signal]);
  process.on('exit', stop);
  for (const signal of SIGNALS) process.on(signal, exit);
  try {
    const xvfb = spawn(
      xvfbBin,
      [
        '-displayfd',
        '3',
        '-screen',
        '0',
        `${SCREEN.width}x${SCREEN.height}x24`,
        '-nolisten',
        'tcp',
      ],
      {
        detached: true,
        stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
      },
    );
    children.push(xvfb);
    const [number] = await once(xvfb.stdio[3], 'data', { signal: AbortSignal.timeout(20_000) });
    const display = `:${String(number).trim()}`;
    const port = await freePort();
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: display,
      GDK_BACKEND: 'x11',
      NO_AT_BRIDGE: '1',
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    };
    children.push(spawn(driverBin, [`--port=${port}`], { detached: true, stdio: 'ignore', env }));

    const request = async (method, path, body) => {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(30_000),
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
      return value;
    };
    for (let tries = 0; ; tries++) {
      try {
        await request('GET', '/status');
        break;
      } catch (error) {
        if (tries === 100) throw error;
        await sleep(100);
      }
    }
    const { sessionId } = await request('POST', '/session', { capabilities: {} });
    const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
    const evaluate = (source) =>
      send('POST', '/execute/sync', { script: `return ${source}`, args: [] });
    // With no window manager, focus follows the X pointer, which rests at the screen's centre.
    // Keeping the toolbar's corner under it gives focus without stray hover events in the page.
    const moveWindow = (offset) =>
      send('POST', '/window/rect', { x: SCREEN.width / 2 + offset, y: SCREEN.height / 2 + offset });
    const backend = {
      ...w3cInput((actions) => send('POST', '/actions', { actions })),
      send,
      errors: [], // WebDriver does not report a page's errors
      display, // for xdotool, which can press the other mouse buttons
      // Touch actions arrive as mouse events. Releasing any button releases the left one.
      can: { pen: true },
      goto: (url) => send('POST', '/url', { url }),
      eval: evaluate,
      async resize(width, height) {
        const [dx, dy] = await evaluate('[outerWidth - innerWidth, outerHeight - innerHeight]');
        await send('POST', '/window/rect', { width: width + dx, height: height + dy });
      },
      screenshot: () => send('GET', '/screenshot'),
      async blur(whileBlurred) {
        await moveWindow(20);
        try {
          await whileBlurred();
        } finally {
          await moveWindow(-2);
        }
      },
      close: () => send('DELETE', '').finally(cleanUp),
    };
    await backend.resize(800, 600);
    await moveWindow(-2);
    return backend;
  } catch (error) {
    await cleanUp();
    throw error;
  }
}
