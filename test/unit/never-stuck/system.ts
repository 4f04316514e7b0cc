// The real router, stick and press, laid out as the model's controls are, with no DOM.
import { Press } from '../../../src/controls/press.js';
import type { Port } from '../../../src/controls/report.js';
import { Stick } from '../../../src/controls/stick.js';
import { sampleOf, type Sample } from '../../../src/core/contact.js';
import { Router } from '../../../src/core/router.js';
import { CONTROLS, type Input } from './model.js';

export const sample = ({ device, id, button, x, y }: Input): Sample => ({
  ...sampleOf(device, x, y),
  pointerId: id,
  button,
});

export function createSystem(listener: (event: Event) => void) {
  const router = new Router<Sample>();
  const controls = CONTROLS.map((kind, index) => {
    const owner = { disabled: false, removed: false };
    const ready = () => !owner.disabled && !owner.removed;
    const port: Port = {
      owner: owner as never,
      anchor: owner,
      router,
      frame: () => ({
        width: 100,
        height: 100,
        toSurface: (x, y) => [x, y],
        toLocal: (x, y) => [x - index * 100, y],
      }),
      labels: () => ({ currentTargetId: `${kind}${index}`, name: '', bindingKey: '' }),
      sample: (device) => sampleOf(device),
      dispatch: (event) => (listener(event), !event.defaultPrevented),
    };
    if (kind === 'press') {
      const isUnder = ({ clientX }: Sample) => Math.floor(clientX / 100) === index;
      const press = new Press(port, { ready, isUnder });
      return { owner, press, target: press };
    }
    const stick = new Stick(
      port,
      {
        axis: 'both',
        shape: 'circle',
        directions: 0,
        deadZone: 0,
        latch: kind === 'latch' ? 'x' : 'none',
        holdDelay: kind === 'delay' ? 200 : 0,
      },
      { ready: () => ready() && !router.paused, changed() {}, region: undefined as never },
    );
    const mode = kind === 'dynamic' ? kind : 'fixed';
    return { owner, stick, target: { offer: (contact: any) => stick.offer(contact, mode) } };
  });
  for (const name of ['deferred', 'screen'] as const) {
    router.addLane({
      name,
      hits({ clientX }) {
        const index = Math.floor(clientX / 100);
        const here = (CONTROLS[index] === 'dynamic') === (name === 'deferred');
        return here && controls[index]?.owner.removed === false ? [controls[index]] : [];
      },
    });
  }
  // A panel lies over the dynamic stick's region, but only for the Downs that say so.
  const panel = { owner: {}, target: { offer: () => 'native' as const } };
  router.addLane({ name: 'world-ui', hits: (probe) => ('inPanel' in probe ? [panel] : []) });
  return { router, controls };
}
