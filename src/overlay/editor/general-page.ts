// The settings that are for every control.
import { usableScale } from '../layout/layout.js';
import { LEAST_OPACITY } from '../styles.js';
import { button, percents, stepper, toggle } from './fields.js';
import type { Content } from './fields.js';
import { sizeAll, switchHand } from './place-edits.js';
import type { Session } from './session.js';

export const SIZES = percents(50, 200, 10);
const OPACITIES = percents(20, 100, 10);

export function sizeAndOpacity(session: Session): Content {
  const { text, profile } = session;
  return [
    stepper(session, {
      label: text.size,
      steps: SIZES,
      value: usableScale(profile.scale),
      set: (scale) => sizeAll(session, scale),
    }),
    stepper(session, {
      label: text.opacity,
      steps: OPACITIES,
      value: Math.max(profile.opacity ?? 1, LEAST_OPACITY),
      set: (opacity) => session.edit([[['opacity'], opacity < 1 ? opacity : undefined]], 'opacity'),
    }),
  ];
}

/** The first switch is for all that a game shakes. The second adds a tick to the controls that have none. */
function vibrationSwitches(session: Session, navigator: Navigator): Content {
  const { text, actions } = session;
  const { vibration } = session.profile;
  const flipTo = (value: boolean) => (): void =>
    session.edit([[['vibration'], vibration === value ? undefined : value]]);
  const hasMotor = 'vibrate' in navigator;
  const canShake = hasMotor || !!actions.devices?.padId || vibration === false;
  return [
    canShake ? toggle(text.vibration, vibration !== false, flipTo(false)) : '',
    hasMotor ? toggle(text.vibrateOnPress, !!vibration, flipTo(true)) : '',
  ];
}

function fullscreenSwitch(session: Session, document: Document): Content {
  const { text } = session;
  const isOn = !!document.fullscreenElement;
  const flip = (): Promise<void> =>
    (isOn ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() =>
      // A browser may not count a gamepad's button as the player's request.
      session.say(text.noFullscreen),
    );
  return document.fullscreenEnabled ? toggle(text.fullscreen, isOn, flip) : '';
}

export function generalPage(session: Session): Content {
  const { text, actions, leftHanded, editor } = session;
  const { document, view } = editor.hub!;
  const reset = (): void => {
    session.change(() => {
      actions.profile = null;
    });
    if (actions.profileStatus !== 'unavailable') session.say(text.wasReset);
  };
  return [
    sizeAndOpacity(session),
    toggle(text.leftHanded, leftHanded, () => switchHand(session)),
    fullscreenSwitch(session, document),
    vibrationSwitches(session, view.navigator),
    button(text.reset, reset, 'reset'),
  ];
}
