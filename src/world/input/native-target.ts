import { findAt } from '../../coordinator/lanes/hit-tester.js';
import type { Target } from '../../core/lane.js';
import { sharedPart } from '../../coordinator/hub.js';
import type { Hub } from '../../coordinator/hub.js';
import { NATIVE } from '../../coordinator/lanes/screen-lane.js';
import { scrollsAlong } from '../../platform/scrolling.js';

/** The box between an element and its panel that a wheel would scroll. */
export function scrollerOn(path: Element[], deltaX: number, deltaY: number): Element | undefined {
  const panel = path.findIndex((element) => element.matches(':state(placed)'));
  return path.slice(0, panel + 1).find((box) => scrollsAlong(box, deltaX, deltaY));
}

const nativeTargetsOf = sharedPart('native targets', () => new WeakMap<Element, Target>());

/** A native control, which the crosshair gives what the cursor would have: hover and the wheel. */
export function nativeTarget(hub: Hub, owner: Element): Target {
  const targets = nativeTargetsOf(hub);
  let hovers = 0;
  const target = targets.get(owner) ?? {
    ...NATIVE,
    hover(phase) {
      if (phase !== 'move') hovers += phase === 'enter' ? 1 : -1;
      owner.toggleAttribute('data-rg-hover', hovers > 0);
    },
    wheel(pointer, deltaX, deltaY) {
      const { hit, probe } = findAt(hub, pointer, 'look');
      const scroller = probe.aimed && hit && scrollerOn(probe.path, deltaX, deltaY);
      if (scroller) scroller.scrollBy(deltaX, deltaY);
      return !scroller;
    },
  };
  targets.set(owner, target);
  return target;
}
