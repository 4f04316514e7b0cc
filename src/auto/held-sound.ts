// A browser plays no sound before the first tap. A game hears no tap on a control, so it cannot try again.
import type { View } from '../platform/frames.js';
import { patch } from '../platform/patch.js';

type Method = ((...args: unknown[]) => unknown) | undefined;

/** Notes the sound that a page is refused, and starts it when a finger lifts. */
export function startHeldSound(view: View, signal: AbortSignal): void {
  const contexts = new Set<BaseAudioContext>();
  const media = new Set<HTMLMediaElement>();
  const met = new WeakSet<BaseAudioContext>();
  const mediaPrototype = view.HTMLMediaElement.prototype;

  // Every context that makes a sound is asked for its destination.
  const destination = (context: BaseAudioContext, read: Method): unknown => {
    if (!met.has(context) && context.state === 'suspended') contexts.add(context);
    met.add(context);
    return read!();
  };
  const suspend = (context: AudioContext, original: Method): unknown => {
    met.add(context);
    contexts.delete(context);
    return original!();
  };
  const play = (element: HTMLMediaElement, original: Method): unknown => {
    const playing = original!();
    if (element.paused && !view.navigator.userActivation.hasBeenActive) media.add(element);
    return playing;
  };
  const pause = (element: HTMLMediaElement, original: Method): unknown => {
    media.delete(element);
    return original!();
  };
  patch(view.BaseAudioContext.prototype, 'destination', 'get', destination, signal);
  patch(view.AudioContext.prototype, 'suspend', 'value', suspend, signal);
  patch(mediaPrototype, 'play', 'value', play, signal);
  patch(mediaPrototype, 'pause', 'value', pause, signal);

  let isFirstTap = true;
  const ignore = (): void => {};
  const start = ({ isTrusted }: Event): void => {
    // The end of a drag does not let a page make sound.
    if (!isTrusted || !view.navigator.userActivation.hasBeenActive) return;
    const autoplaying = view.document.querySelectorAll<HTMLAudioElement>('audio[autoplay]');
    for (const element of isFirstTap ? autoplaying : []) {
      if (!element.played.length) media.add(element);
    }
    isFirstTap = false;
    for (const element of media) element.play().catch(ignore);
    media.clear();
    for (const context of contexts) {
      if (context.state !== 'suspended' || !(context instanceof view.AudioContext)) {
        contexts.delete(context);
      } else context.resume().catch(ignore);
    }
  };
  view.addEventListener('touchend', start, { capture: true, passive: true, signal });
}
