// Types only: our tags in the JSX of React 19.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {
  Elements,
  EventsOf,
  Extended,
  Listeners,
  Settings,
} from '../adapters/frameworks/markup.js';

export type {} from './index.js';

/** The props of one of our elements, such as `RgProps<RgJoystick>`. */
export type RgProps<E> = Extended<
  DetailedHTMLProps<HTMLAttributes<E>, E>,
  Settings<E> & Listeners<EventsOf<E>, '' | 'Capture'>
>;

type Tags = { [Tag in keyof Elements]: RgProps<Elements[Tag]> };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one.
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
