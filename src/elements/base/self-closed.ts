// HTML ignores the slash of `<rg-joystick />`, so all that follows such a tag ends up inside it.

/** These have no place for another control, but in a named slot. */
const CHILDLESS = 'rg-joystick,rg-control';

/**
 * The control around `control` whose tag seems to have been self-closed. A pressable may well hold
 * another control, so it counts only if it has nothing of its own, and nothing after it.
 */
function findSelfClosed(control: Element): Element | undefined {
  const outer = control.parentElement;
  if (!outer || control.slot) return undefined;
  if (outer.matches(CHILDLESS)) return outer;
  if (!outer.matches('rg-pressable') || outer.nextSibling) return undefined;
  const hasContent = control.previousElementSibling ?? control.previousSibling?.nodeValue?.trim();
  return hasContent ? undefined : outer;
}

/**
 * Warns if an element is in a self-closed control. If it cannot work there, moves it and what follows
 * it to where the author meant, and returns true. Call it on connection: the move connects it afresh.
 */
export function leaveSelfClosed(control: Element & { warn(message: string): void }): boolean {
  const outer = findSelfClosed(control);
  if (!outer) return false;
  const tag = outer.localName;
  control.warn(`it is nested in <${tag}>. HTML has no self-closing tags, so write </${tag}>.`);
  if (!outer.matches(CHILDLESS)) return false;
  const nodes = [...outer.childNodes];
  // A tag that was never closed is the last in its parent.
  outer.parentNode!.append(...nodes.slice(nodes.indexOf(control)));
  return true;
}
