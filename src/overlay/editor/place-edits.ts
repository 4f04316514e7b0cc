// Changes of where the controls are, how large, and which are there at all.
import { MOST_ADDED_KEYS, ownField } from '../../actions/profile/profile.js';
import type { ProfileEdit } from '../../actions/profile/profile.js';
import { addedName } from '../added-keys.js';
import type { RgControl } from '../control/control.js';
import { positionText } from '../layout/editing.js';
import { distance, keepWithin, LEAST_RADIUS, orientationOf } from '../layout/geometry.js';
import { usableScale } from '../layout/layout.js';
import type { Circle, OverlayLayout } from '../layout/types.js';
import { keepPadOrder } from './pad-order.js';
import { circlesIn } from './session.js';
import type { Session } from './session.js';
import { fill, titleOf } from './strings.js';

/** In px. Sizes and places that differ by less are the same. */
const SAME = 0.05;

const radiusIn = (layout: OverlayLayout, name: string): number =>
  circlesIn(layout).find(({ id }) => id === name)?.radius ?? NaN;

const hasShrunkAny = (before: OverlayLayout, after: OverlayLayout): boolean =>
  circlesIn(before).some(({ id, radius }) => radiusIn(after, id) < radius - SAME);

/**
 * The controls that are in the selected one's place in other contexts, as "Get out" is in that of
 * "Drive". They follow one that is live. One that is not live changes alone, which is how they are parted.
 */
function followersOf(session: Session): RgControl[] {
  const { overlay, control, circle } = session;
  if (!control!.live) return [];
  const isApart = (other: RgControl): boolean =>
    other.name !== control!.name &&
    other.isButton === control!.isButton &&
    !other.declared!.sharesContextWith(control!.declared!);
  const followers = session.contexts.flatMap((context) => {
    const placed = overlay.controls.placedIn(context);
    if (!placed.some(isApart)) return [];
    const twin = circlesIn(overlay.view.layOut(placed)).find((it) => distance(it, circle!) < SAME);
    return placed.filter((other) => other.name === twin?.id && isApart(other));
  });
  return [...new Set(followers)];
}

function editPlace(session: Session, field: string, value: unknown, run?: string): void {
  const { text, layout, selected } = session;
  const followers = followersOf(session);
  const edits = [selected, ...followers.map(({ name }) => name)].map((name): ProfileEdit => {
    return [['controls', name, orientationOf(layout.safe), field], value];
  });
  session.edit(edits, run && `${run} ${selected}`);
  session.isOutlined = true;
  if (session.actions.isProfileFull) return;
  const isCrowded = field === 'at' && hasShrunkAny(layout, session.layout);
  const name = followers.map(titleOf).join(', ');
  session.say(isCrowded ? text.noRoom : name && fill(text.alsoChanged, { name }));
}

export function moveSelected(session: Session, to: Circle, run?: string): void {
  const { safe } = session.layout;
  session.mayMoveDock = true;
  editPlace(session, 'at', positionText(keepWithin(to, safe), safe, session.leftHanded), run);
}

/** Moves the selected control by some pixels. A run of these is one change. */
export function nudgeSelected(session: Session, x: number, y: number): void {
  const { circle } = session;
  if (circle) moveSelected(session, { ...circle, cx: circle.cx + x, cy: circle.cy + y }, 'nudge');
}

export function selectedScale({ profile, selected, layout }: Session): number {
  return usableScale(ownField(profile.controls, selected)?.[orientationOf(layout.safe)]?.scale);
}

/** A step up that would not make the control larger is not taken. */
export function sizeSelected(session: Session, scale: number): void {
  const { overlay, profile, layout, selected, context, text } = session;
  const isStepUp = scale > selectedScale(session);
  const orientation = orientationOf(layout.safe);
  const own = ownField(profile.controls, selected);
  const resized = { ...own, [orientation]: { ...own?.[orientation], scale } };
  const controls = { ...profile.controls, [selected]: resized };
  const tried = overlay.view.layOut(overlay.controls.placedIn(context), { ...profile, controls });
  const radius = radiusIn(layout, selected);
  const isAtLeast = scale <= 1 && radius <= LEAST_RADIUS;
  if (isStepUp && !isAtLeast && radiusIn(tried, selected) <= radius)
    return session.say(text.noRoom);
  editPlace(session, 'scale', scale === 1 ? undefined : scale, 'size');
  if (isStepUp && hasShrunkAny(layout, tried)) session.say(text.noRoom);
}

/** The factor is kept even where there is no room for it, since another screen may have some. */
export function sizeAll(session: Session, scale: number): void {
  const { layout, profile, text } = session;
  const isGrowing = scale > Math.max(usableScale(profile.scale), 1);
  session.edit([[['scale'], scale === 1 ? undefined : scale]], 'scale');
  const isStuck = ({ id, radius }: { id: string; radius: number }): boolean =>
    radiusIn(session.layout, id) < radius + SAME;
  if (isGrowing && !session.actions.isProfileFull && circlesIn(layout).some(isStuck)) {
    session.say(text.noRoom);
  }
}

export function switchHand(session: Session): void {
  const { controls, profile, overlay, leftHanded } = session;
  const choice = leftHanded === overlay.leftHanded ? !leftHanded : undefined;
  session.edit([[['leftHanded'], choice], ...keepPadOrder(controls, profile)]);
}

export function setHidden(session: Session, { name }: RgControl, isHidden: boolean): void {
  session.edit([[['controls', name, 'hidden'], isHidden || undefined]]);
}

/** Opens the keyboard on which the player chooses the new button's key. */
export function askForKey(session: Session): void {
  const { addedKeys = [] } = session.profile;
  if (addedKeys.length < MOST_ADDED_KEYS) session.show('keys', '');
  else session.say(session.text.tooManyKeys);
}

export function addKey(session: Session, code: string): void {
  const { addedKeys = [] } = session.actions.profile;
  const name = addedName(code);
  const codes = [...new Set([...addedKeys, code])].slice(0, MOST_ADDED_KEYS);
  session.edit([
    [['addedKeys'], codes],
    [['controls', name, 'hidden'], undefined],
  ]);
  session.show('stage', name);
}

export function removeKey(session: Session, { name, emit }: RgControl): void {
  const codes = session.actions.profile.addedKeys?.filter((code) => code !== emit);
  session.edit([
    [['addedKeys'], codes?.length ? codes : undefined],
    [['controls', name], undefined],
    [['actions', name], undefined],
  ]);
  session.show('stage', '');
}
