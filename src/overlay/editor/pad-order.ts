// A left hand gets the mirror image of each stored place, which would turn a gamepad's buttons around.
import { ownField } from '../../actions/profile/profile.js';
import type { Profile, ProfileEdit } from '../../actions/profile/profile.js';
import type { RgControl } from '../control/control.js';
import { oppositeOf } from '../layout/layout.js';

const ORIENTATIONS = ['landscape', 'portrait'] as const;
/** A position as the editor writes it: across, and then down. */
const TWO_AXES = /^((?:left|right) \S+) (.+)$/;

/** The place that a control gets, given its own and its partner's. */
type Exchange = (own: string | undefined, partners: string | undefined) => string | undefined;

const whole: Exchange = (_, partners) => partners;

const acrossOnly: Exchange = (own, partners) => {
  const [, , down] = TWO_AXES.exec(own ?? '') ?? [];
  const [, across] = TWO_AXES.exec(partners ?? '') ?? [];
  return across && down ? `${across} ${down}` : own;
};

/**
 * The edits that exchange the stored places of east and west, and of each other pair. A pad with only two
 * buttons in its diamond exchanges how far across those are.
 */
export function keepPadOrder(controls: RgControl[], profile: Partial<Profile>): ProfileEdit[] {
  const edits: ProfileEdit[] = [];
  const paired = new Set<RgControl>();
  const beside = (control: RgControl, place: string): RgControl | undefined =>
    controls.find(
      (other) =>
        other.at === place &&
        !paired.has(other) &&
        other.declared!.sharesContextWith(control.declared!),
    );

  function pair(first: RgControl, second: RgControl, exchange: Exchange): void {
    paired.add(first).add(second);
    for (const orientation of ORIENTATIONS) {
      const placeOf = ({ name }: RgControl) => ownField(profile.controls, name)?.[orientation]?.at;
      const edit = (own: RgControl, partner: RgControl): ProfileEdit => [
        ['controls', own.name, orientation, 'at'],
        exchange(placeOf(own), placeOf(partner)),
      ];
      edits.push(edit(first, second), edit(second, first));
    }
  }

  for (const control of controls) {
    const place = oppositeOf(control.at);
    if (!place || paired.has(control)) continue;
    const opposite = beside(control, place);
    const isOfTwo = /east|west/.test(place) && !beside(control, 'north');
    const south = isOfTwo && beside(control, 'south');
    if (opposite) pair(control, opposite, whole);
    else if (south) pair(control, south, acrossOnly);
  }
  return edits;
}
