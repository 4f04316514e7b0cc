// Types only: our tags, and our events on any element, in the templates of Svelte 5.
import type { HTMLAttributes } from 'svelte/elements';
import type { BubblingEventMap } from '../elements/base/bubbling.js';
import type {
  Elements,
  EventsOf,
  Extended,
  Listeners,
  Settings,
} from '../adapters/frameworks/markup.js';

export type {} from './index.js';

/** The attributes of one of our elements, such as `RgProps<RgJoystick>`. */
export type RgProps<E extends EventTarget> = Extended<
  HTMLAttributes<E>,
  Settings<E> & Listeners<EventsOf<E>, '' | 'capture'>
>;

type Tags = { [Tag in keyof Elements]: RgProps<Elements[Tag]> };

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Tags {}
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- It must repeat Svelte's parameter.
  interface DOMAttributes<T extends EventTarget> extends Listeners<
    BubblingEventMap,
    '' | 'capture'
  > {}
}
