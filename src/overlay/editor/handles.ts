import { html } from 'lit/html.js';
import type { TemplateResult } from 'lit/html.js';
import { SLOP } from '../../core/contact.js';
import { boxStyle } from '../plain-button.js';
import type { Session } from './session.js';

/** How many pixels an arrow key moves a control. */
const KEY_STEP = 8;

/** Selects a control, and drags it for as long as the pointer of a Down stays down. */
function followDrag(session: Session, name: string, down: PointerEvent, done: () => void): void {
  const handle = down.currentTarget as HTMLElement;
  // In WebKitGTK a drag with a pen would stop at the handle's edge, because pointer capture does
  // not keep a pen's events at the handle. So the drag is followed on the dialog, which hears them all.
  const dialog = handle.parentElement!;
  const listening = session.grab(name);
  const from = session.circle!;
  // The overlay may be scaled, against the page's zoom or by its own CSS.
  const zoom = handle.getBoundingClientRect().width / (2 * from.radius);
  const on = (
    type: `pointer${'move' | 'up' | 'cancel'}`,
    listener: (event: PointerEvent) => void,
  ) =>
    dialog.addEventListener(
      type,
      (event) => event.pointerId === down.pointerId && listener(event),
      listening,
    );
  const finish = ({ type }: PointerEvent): void => {
    listening.abort();
    if (session.dragged && type === 'pointerup') session.move(session.dragged);
    else session.drag(undefined);
    done();
  };
  if (down.isTrusted) handle.setPointerCapture(down.pointerId);
  on('pointermove', ({ clientX, clientY }) => {
    const [x, y] = [(clientX - down.clientX) / zoom, (clientY - down.clientY) / zoom];
    if (!session.dragged && Math.hypot(x, y) < SLOP / 2) return;
    session.drag({ ...from, cx: from.cx + x, cy: from.cy + y });
  });
  on('pointerup', finish);
  on('pointercancel', finish);
}

/** Moves the selected control if the key is an arrow. Says whether it was. */
export function moveByKey(session: Session, { key }: KeyboardEvent): boolean {
  const { circle } = session;
  const along = (ahead: string, behind: string): number =>
    KEY_STEP * (Number(key === `Arrow${ahead}`) - Number(key === `Arrow${behind}`));
  const [x, y] = [along('Right', 'Left'), along('Down', 'Up')];
  if (!circle || !(x || y)) return false;
  session.move({ ...circle, cx: circle.cx + x, cy: circle.cy + y });
  return true;
}

/**
 * A button over each control, to select it and drag it.
 * @param done Called when the player has finished with one.
 */
export function handles(session: Session, fanLabel: string, done: () => void): TemplateResult {
  const { circles, selected, dragged, layout } = session;
  const { fan } = layout;
  // Each control keeps its element, which has its pointer and the focus, as others come and go.
  const all = session.controls.map(({ name, label }) => {
    const isSelected = name === selected;
    const circle = (isSelected && dragged) || circles.find(({ id }) => id === name);
    const grab = (event: PointerEvent): void => {
      if (!event.button) followDrag(session, name, event, done);
    };
    const choose = (): void => {
      session.select(name);
      done();
    };
    if (!circle) return '';
    return html`<button
      part="handle ${isSelected ? 'selected' : ''}"
      value=${name}
      aria-label=${label || name}
      aria-pressed=${isSelected}
      .style=${boxStyle(circle)}
      @pointerdown=${grab}
      @click=${choose}
    ></button>`;
  });
  const toggleSheet = (): void => {
    session.select(fan!.open ? '' : fan!.buttons[0]!.id);
    done();
  };
  return html`${all}${
    fan
      ? html`<button
          part="handle"
          aria-label=${fanLabel}
          aria-expanded=${fan.open}
          .style=${boxStyle(fan)}
          @click=${toggleSheet}
        ></button>`
      : ''
  }`;
}
