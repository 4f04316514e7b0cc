// A button that kept the focus after the crosshair had clicked it would be clicked again by Space,
// which most games use to jump. So the focus goes back to the game.
import { sharedPart } from '../../coordinator/hub.js';
import type { Hub } from '../../coordinator/hub.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { dispatchClick } from '../../coordinator/pointers/missing-clicks.js';
import type { Sample } from '../../core/contact.js';
import { closest, focusedIn, isInside, isTextField } from '../../platform/tree.js';

const CLICKED_BY_KEYS = 'button,a[href],summary,input:not([type=range]),[role=button]';

class CrosshairFocus {
  readonly #hub: Hub;
  /** The native element that the latest Down was on, if the crosshair made it. */
  #pressed: WeakRef<Element> | undefined;
  /** A game's canvas that had the focus until then. */
  #canvas: WeakRef<HTMLElement> | undefined;

  constructor(hub: Hub) {
    this.#hub = hub;
    hub.router.tracers.add(({ lane, ours, probe }) => {
      const { aimed, path } = probe as Probe;
      const focused = this.#focused;
      this.#pressed = aimed && lane === 'world-ui' && !ours ? new WeakRef(path[0]!) : undefined;
      this.#canvas = focused?.matches('canvas') ? new WeakRef(focused) : undefined;
    });
    hub.listeners.whileActive((listen) => listen(hub.view, 'mouseup', () => this.giveBack()));
  }

  /** Clicks `target`, which is in the native control `owner`. */
  click(owner: Element, target: Element, from: Sample): void {
    // A dialog that the click opens returns the focus to whatever has it now.
    this.giveBack();
    dispatchClick(this.#hub, owner, target, from);
    // A label gives its control the focus only as it is clicked.
    this.giveBack();
  }

  /** Takes the focus from the button that the crosshair has pressed. One that the page has focused keeps it. */
  giveBack(): void {
    const pressed = this.#pressed?.deref();
    const focused = this.#focused;
    if (!focused?.matches(CLICKED_BY_KEYS) || isTextField(focused)) return;
    const label = closest(pressed, 'label') as HTMLLabelElement | undefined;
    if (!isInside(pressed, focused) && label?.control !== focused) return;
    focused.blur();
    this.#canvas?.deref()?.focus({ preventScroll: true });
  }

  get #focused(): HTMLElement | null {
    return focusedIn(this.#hub.document, this.#hub.members.closedRoots);
  }
}

export const crosshairFocusOf = sharedPart('crosshair focus', (hub) => new CrosshairFocus(hub));
