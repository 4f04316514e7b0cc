// A browser plays no sound before the first tap. A game hears no tap on a control, so it cannot try again.
import type { View } from '../platform/frames.js';
import { patch } from '../platform/patch.js';

type Method = ((...args: unknown[]) => unknown) | undefined;

/** Notes the sound that a page is refused, and starts it when a finger lifts. */
export function startHeldSound(view: View, signal: AbortSignal): void {
  const contexts = new Set<AudioContext>();
  const media = new Set<HTMLMediaElement>();
  const { AudioContext, HTMLMediaElement } = view;

  // `patch` would hide the class's prototype, which games add to and test against.
  const noting = new Proxy(AudioContext, {
    construct(...args) {
      const context = Reflect.construct(...args) as AudioContext;
      contexts.add(context);
      context.addEventListener('statechange', () => contexts.delete(context), { once: true });
      return context;
    },
  });
  view.AudioContext = noting;
  signal.addEventListener('abort', () => {
    if (view.AudioContext === noting) view.AudioContext = AudioContext;
  });

  const suspend = (context: AudioContext, original: Method): unknown => {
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
  patch(AudioContext.prototype, 'suspend', 'value', suspend, signal);
  patch(HTMLMediaElement.prototype, 'play', 'value', play, signal);
  patch(HTMLMediaElement.prototype, 'pause', 'value', pause, signal);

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
    for (const context of contexts) context.resume().catch(ignore);
  };
  view.addEventListener('touchend', start, { capture: true, passive: true, signal });
}
