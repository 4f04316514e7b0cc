/**
 * Calls `then` once a tag is defined, if something else has kept `then` alive. The browser keeps the
 * callback for a tag that is never defined for ever, and with it every node that the callback refers
 * to. So this one refers to nothing strongly.
 */
export function whenDefined(view: Window, tag: string, then: WeakRef<() => void>): void {
  const call = (): void => then.deref()?.();
  // Names such as SVG's `font-face` are not custom elements, and are refused.
  view.customElements.whenDefined(tag).then(call, call);
}
