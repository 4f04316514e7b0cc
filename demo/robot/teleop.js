// Everything between the controls and the link. To drive a real machine, give it another `send`.

/** The ms between two commands. */
const PERIOD = 50;
/** In CSS pixels. Devices differ, so measure yours. */
const WIDEST_FINGER = 70;
/** In radians a second. */
const TURN_RATE = 1.8;
/** The ends of the throttle, in m/s. */
const SLOWEST = 0.3;
const FASTEST = 1.5;

const isPalm = ({ width, height }) => Math.max(width, height) > WIDEST_FINGER;

/** Any loss of control zeroes the throttle, so zero must be the slowest. Below zero is the same. */
export const topSpeed = (throttle) => SLOWEST + (FASTEST - SLOWEST) * Math.max(throttle.valueY, 0);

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
