import type { ReactiveControllerHost } from '@lit/reactive-element';
import type { ElementPort } from '../../coordinator/element-port.js';
import type { Hub } from '../../coordinator/hub.js';

/** What the controller of a button or a stick needs of its element. */
export interface ControlHost extends HTMLElement, ReactiveControllerHost {
  /** The coordinator of its document, while it is connected. */
  readonly hub: Hub | undefined;
  readonly port: ElementPort;
  readonly disabled: boolean;
  /** How many milliseconds to vibrate for when it is taken. */
  readonly haptic: number;
  /** In place of `haptic`, where the player has a say. */
  readonly hapticTime?: number;
  setState(name: string, on: unknown): void;
  /** Sets attributes, but for those that the author has set. Null removes one. */
  suggest(attributes: Record<string, string | null>): void;
}

/** Vibrates for a control that has just been taken, where the browser can. */
export function vibrate(host: Pick<ControlHost, 'haptic' | 'hapticTime' | 'port'>): void {
  const time = host.hapticTime ?? host.haptic;
  if (time) (host.port.hub.view.navigator as Partial<Navigator>).vibrate?.(time);
}
