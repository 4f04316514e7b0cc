// The browser calls that the documented behaviour forces on each move, and nothing else: no routing,
// no transforms, no dead zone, no direction. Our stick cannot cost less than this.
import { RgJoystickEvent } from '../../dist/lib/entries/index.js';
import { html } from './page.js';

export function leastStick(place) {
  const host = html(
    `<div style="position:absolute;inset:0;pointer-events:none"><div style="${place};pointer-events:auto;touch-action:none"></div></div>`,
  );
  const stick = host.firstChild;
  host.attachShadow({ mode: 'open' }).innerHTML = '<slot></slot>';
  stick.attachShadow({ mode: 'open' }).innerHTML =
    '<div style="width:84px;height:84px;background:#888;will-change:transform"></div>';
  const { style } = stick.shadowRoot.firstChild;

  const options = { capture: true, passive: false };
  const fields = { control: stick };
  const value = { valueX: 0, valueY: 0, magnitude: 0.5, angle: 0.5, direction: '', travel: 0.5 };
  const move = (event) => {
    event.stopPropagation();
    fields.device = event.pointerType;
    fields.pointerId = event.pointerId;
    fields.button = event.button;
    fields.primary = event.isPrimary;
    fields.pressure = event.pressure;
    fields.width = event.width;
    fields.height = event.height;
    fields.x = fields.localX = fields.clientX = event.clientX;
    fields.y = fields.localY = fields.clientY = event.clientY;
    value.valueX = (fields.x - 200) / 100;
    value.valueY = (400 - fields.y) / 100;
    style.transform = `translate(${fields.x - 200}px,${fields.y - 400}px)`;
    stick.dispatchEvent(new RgJoystickEvent('rg-change', fields, undefined, value));
  };
  addEventListener('pointermove', move, options);

  // The page must not see the finger.
  const conceal = (event) => {
    event.stopPropagation();
    event.preventDefault();
  };
  document.addEventListener('touchstart', conceal, options);
  document.addEventListener('touchmove', conceal, options);

  // A stick that is hidden under a still finger must let go within two frames.
  const look = () =>
    stick.checkVisibility({ visibilityProperty: true }) && requestAnimationFrame(look);
  addEventListener('pointerdown', look);
  return stick;
}
