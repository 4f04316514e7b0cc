// The far end of the link: a simulated two-wheeled rover, in metres and radians with y up.

export const YARD = { width: 8, height: 4.5 };
const BEACONS = [
  [4, 3.4],
  [6.6, 3.2],
  [6.2, 1],
  [1.6, 1.2],
  [1.4, 3.5],
];
/** With no command for this many ms it brakes, in case the page or the network has died. */
const WATCHDOG = 300;
/** The time constant of its motors, in seconds. */
const LAG = 0.2;
const RADIUS = 0.3;

const fits = (position, length) => position >= RADIUS && position <= length - RADIUS;

export class Rover {
  x = 4;
  y = 1.2;
  heading = Math.PI / 2;
  speed = 0;
  /** Whether a wall has stopped it. */
  blocked = false;
  reached = 0;
  command = { speed: 0, turn: 0 };
  #heardAt = 0;

  get beacon() {
    const [x, y] = BEACONS[this.reached % BEACONS.length];
    const angle = Math.atan2(y - this.y, x - this.x) - this.heading;
    const bearing = Math.atan2(Math.sin(angle), Math.cos(angle));
    return { x, y, bearing, distance: Math.hypot(x - this.x, y - this.y) };
  }

  receive(command) {
    this.command = command;
    this.#heardAt = performance.now();
  }

  step(seconds) {
    if (performance.now() - this.#heardAt > WATCHDOG) this.command = { speed: 0, turn: 0 };
    this.speed += (this.command.speed - this.speed) * (1 - Math.exp(-seconds / LAG));
    this.heading += this.command.turn * seconds;
    const distance = this.speed * seconds;
    const x = this.x + Math.cos(this.heading) * distance;
    const y = this.y + Math.sin(this.heading) * distance;
    this.blocked = !fits(x, YARD.width) || !fits(y, YARD.height);
    if (this.blocked) this.speed = 0;
    else Object.assign(this, { x, y });
    if (this.beacon.distance < 1.5 * RADIUS) this.reached++;
  }
}
