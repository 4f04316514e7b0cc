// Types only: our tags, and our events on any element, in the templates of Vue 3.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { BubblingEventMap } from '../elements/base/bubbling.js';
import type { Elements, EventsOf, Extended, Settings } from '../adapters/frameworks/markup.js';

export type {} from './index.js';

/** Vue compiles `@rg-change` to the prop `onRgChange`. */
type Handlers<Events> = {
  [K in keyof Events as K extends `rg-${infer Name}` ? `onRg${Capitalize<Name>}` : never]?: (
    event: Events[K],
  ) => unknown;
};

/** The props of one of our elements, such as `RgProps<RgJoystick>`. */
export type RgProps<E> = Extended<
  HTMLAttributes & PublicProps,
  Settings<E> & Handlers<EventsOf<E>>
>;

type Tags = {
  [Tag in keyof Elements]: new () => Elements[Tag] & { $props: RgProps<Elements[Tag]> };
};

declare module 'vue' {
  interface GlobalComponents extends Tags {}
  interface HTMLAttributes extends Handlers<BubblingEventMap> {}
}
