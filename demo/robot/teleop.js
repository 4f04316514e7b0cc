// Everything between the controls and the link. To drive a real machine, give it another `send`.

const PERIOD = 50;
/** In CSS pixels. Devices differ, so measure yours. */
const WIDEST_FINGER = 70;
const TURN_RATE = 1.8;

const isPalm = ({ width, height }) => Math.max(width, height) > WIDEST_FINGER;

/** In m/s: 0.6 with the throttle centred, and from 0.24 to 1.5 at its ends. */
export const topSpeed = (throttle) => 0.6 * 2.5 ** throttle.valueY;

export function connect({ drive, throttle }, send) {
  let timer;

  const sendCommand = () =>
    send({ speed: drive.valueY * topSpeed(throttle), turn: 0 - drive.valueX * TURN_RATE });

  // `rg-change` is silent while a thumb is still, and a watchdog needs to hear that it is there.
  drive.addEventListener('rg-start', () => {
    timer = setInterval(sendCommand, PERIOD);
    sendCommand();
  });
  for (const type of ['rg-end', 'rg-cancel']) {
    drive.addEventListener(type, () => {
      clearInterval(timer);
      // The stick is at zero by now.
      sendCommand();
    });
  }

  for (const stick of [drive, throttle]) {
    stick.addEventListener('rg-offer', (event) => isPalm(event) && event.preventDefault());
    // A hand can land on its edge, and spread afterwards.
    stick.addEventListener('rg-change', (event) => {
      if (isPalm(event) && !event.canceled) RgControls.getCoordinator().cancelAll();
    });
  }

  return {
    /** Disabling cancels whatever holds a stick, and nothing can take it until `rearm`. */
    stop() {
      drive.disabled = throttle.disabled = true;
      sendCommand();
    },
    rearm() {
      drive.disabled = throttle.disabled = false;
    },
  };
}
