import { unsafeCSS } from '@lit/reactive-element';
import type { CSSResult } from '@lit/reactive-element';

/** Styles with nothing interpolated. Lit's own tag would add its checks of values to every bundle. */
export const css = ({ 0: text }: TemplateStringsArray): CSSResult => unsafeCSS(text);
