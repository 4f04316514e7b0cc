import { html } from 'lit/html.js';
import { SLOP } from '../../core/contact.js';
import { snap } from '../layout/editing.js';
import { boxStyle } from '../plain-button.js';
import type { Content } from './fields.js';
import { moveSelected } from './place-edits.js';
import type { Session } from './session.js';
import { titleOf } from './strings.js';

/** Selects a control, and drags it for as long as the pointer of a Down stays down. The latest Down wins. */
function followDrag(session: Session, name: string, down: PointerEvent): void {
  const handle = down.currentTarget as HTMLElement;
  // In WebKitGTK a drag with a pen would stop at the handle's edge, because pointer capture does
  // not keep a pen's events at the handle. So the drag is followed on the dialog, which hears them all.
  const dialog = handle.parentElement!;
  session.endDrag();
  const dragging = new AbortController();
  session.dragging = dragging;
  session.select(name);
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
      dragging,
    );
  const finish = ({ type }: PointerEvent): void => {
    const { dragged } = session;
    session.endDrag();
    if (dragged && type === 'pointerup') moveSelected(session, dragged);
    else session.redraw();
  };
  if (down.isTrusted) handle.setPointerCapture(down.pointerId);
  on('pointermove', ({ clientX, clientY }) => {
    const [x, y] = [(clientX - down.clientX) / zoom, (clientY - down.clientY) / zoom];
    if (!session.dragged && Math.hypot(x, y) < SLOP) return;
    const others = session.circles.filter(({ id }) => id !== name);
    const to = { ...from, cx: from.cx + x, cy: from.cy + y };
    session.dragged = snap(to, others, session.layout.safe);
    session.overlay.view.repaint();
  });
  on('pointerup', finish);
  on('pointercancel', finish);
}

/**
 * In Chromium the tap after a quick drag would be lost, because it only stops the drag's fling, even with
 * `touch-action: none`. A drag whose moves are prevented starts no fling.
 */
const preventFling = (event: Event): void => event.preventDefault();

/** The fan cannot be moved, so it has no outline. Its buttons can be, once it is open. */
function fanHandle(session: Session): Content {
  const { fan } = session.layout;
  if (!fan) return '';
  return html`<button
    class="fan"
    aria-label=${session.overlay.fanLabel}
    aria-expanded=${fan.open}
    .style=${boxStyle(fan)}
    @click=${() => session.select(fan.open ? '' : fan.buttons[0]!.id)}
  ></button>`;
}

/** A button over each control, to select it and drag it. */
export function handles(session: Session): Content {
  const { circles, selected, dragged } = session;
  // Each control keeps its element, which has its pointer and the focus, as others come and go.
  const all = session.controls.map((control) => {
    const { name } = control;
    const isSelected = name === selected;
    const circle = (isSelected && dragged) || circles.find(({ id }) => id === name);
    const grab = (event: PointerEvent): void => {
      if (!event.button) followDrag(session, name, event);
    };
    // A pointer has selected it already. A key or a gamepad selects it, or lets it go.
    const choose = (): void => {
      const isByPointer = !!session.dragging;
      session.endDrag();
      session.dragging = undefined;
      session.select(isSelected && !isByPointer ? '' : name);
    };
    if (!circle) return '';
    return html`<button
      part="handle ${isSelected ? 'selected' : ''}"
      value=${name}
      aria-label=${titleOf(control)}
      aria-pressed=${isSelected}
      .style=${boxStyle(circle)}
      @pointerdown=${grab}
      @touchmove=${preventFling}
      @click=${choose}
    ></button>`;
  });
  return [all, fanHandle(session)];
}
