// Types only. What a template or JSX may write on our tags, derived from the element classes.
import type { ReactiveElement } from '@lit/reactive-element';
import type { Listens } from '../../core/events.js';
import type { BubblingEventMap } from '../../elements/base/bubbling.js';

/** Our element classes, by tag. */
export type Elements = {
  [Tag in keyof HTMLElementTagNameMap & `rg-${string}`]: HTMLElementTagNameMap[Tag];
};

type Kebab<Text> = Text extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Text;

/** Assignability ignores `readonly`; the identity of two generic signatures does not. */
type Identical<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

type IsSetting<E, K extends keyof E> = K extends keyof ReactiveElement
  ? false
  : E[K] extends (...args: never) => unknown
    ? false
    : Identical<Pick<E, K>, { -readonly [P in K]: E[P] }>;

/** A value, or the text that its attribute would hold. */
type Written<T> = T | (T extends number ? `${T}` : Kebab<T>) | null | undefined;

/** What a setting takes and never reads back as: a percentage, or a diameter with no unit. */
type AlsoTaken<Name> = Name extends 'deadZone'
  ? `${number}%`
  : Name extends 'size'
    ? number | `${number}`
    : never;

/** An element's settings, under both their property and their attribute names. */
export type Settings<E> = {
  [K in keyof E as IsSetting<E, K> extends true ? K | Kebab<K> : never]?:
    Written<E[K]> | AlsoTaken<K>;
};

type EventName = keyof BubblingEventMap;

/** Our events as they reach an element: of its own kind where it declares one. */
export type EventsOf<E> = E extends { addEventListener: Listens<infer Own> }
  ? { [K in EventName]: K extends keyof Own ? Own[K] : BubblingEventMap[K] }
  : BubblingEventMap;

/** Listeners named `onrg-change` and so on, with `Suffix` added. */
export type Listeners<Events, Suffix extends string = ''> = {
  [K in keyof Events & string as `on${K}${Suffix}`]?:
    ((event: Events[K]) => unknown) | null | undefined;
};

/** A framework's attributes for any element, with ours in place of those of the same name. */
export type Extended<Standard, Ours> = Omit<Standard, keyof Ours> & Ours;
