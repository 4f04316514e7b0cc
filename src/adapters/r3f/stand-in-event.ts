const OURS = 'rg-world-panel,rg-interface-host,rg-touch-controls,rg-joystick';

/**
 * The canvas, or an element of the page that lies over it. drei's `View` takes only the events that
 * are aimed at its own element.
 */
function targetAt(canvas: Element, clientX: number, clientY: number): Element {
  const top = (canvas.getRootNode() as Document)
    .elementsFromPoint(clientX, clientY)
    .find((element) => !element.closest(OURS));
  return top && !top.contains(canvas) ? top : canvas;
}

/** An event for React Three Fiber alone, which looks as if it had been dispatched at a point. */
export function standInEvent(
  canvas: HTMLCanvasElement,
  type: string,
  init: PointerEventInit & { clientX: number; clientY: number },
): PointerEvent {
  const { clientX, clientY } = init;
  const event = new PointerEvent(type, { ...init, cancelable: true });
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const dispatched = {
    target: targetAt(canvas, clientX, clientY),
    offsetX: ((clientX - x) * canvas.offsetWidth) / width,
    offsetY: ((clientY - y) * canvas.offsetHeight) / height,
  };
  for (const [name, value] of Object.entries(dispatched)) {
    Object.defineProperty(event, name, { value, enumerable: true });
  }
  return event;
}
