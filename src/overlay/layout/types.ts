export type ButtonSize = 'small' | 'medium' | 'large';

/** A named size, or a diameter. */
export type ControlSize = ButtonSize | `${number}px`;

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Circle {
  cx: number;
  cy: number;
  radius: number;
}

/** The overlay's size, the part of it that controls may use, and the page's factor for buttons. */
export interface Screen {
  width: number;
  height: number;
  safe: Rect;
  scale: number;
  /** Where a fitted game is drawn. Controls keep off it where they can. */
  picture?: Rect;
}

/** What a live control asks of the layout. */
export interface ControlRequest {
  /** The control's name. */
  id: string;
  kind: 'button' | 'stick' | 'drag' | 'pinch';
  label: string;
  action: string;
  priority: number;
  size: ControlSize;
  group: string;
  /** A CSS position, the name of a place, or `''` to be laid out. */
  at: string;
  /** It is a stick that is drawn as a d-pad. */
  dpad?: boolean;
}

export type Orientation = 'landscape' | 'portrait';

/** Where the player has put a control, as a right hand would have it, and their factor for its size. */
export interface PlayerPlace {
  at?: string;
  scale?: number;
}

/** The part of the player's profile that is about the layout. */
export interface Preferences {
  leftHanded?: boolean;
  scale?: number;
  controls?: Record<string, { hidden?: boolean } & Partial<Record<Orientation, PlayerPlace>>>;
}

export interface ButtonLayout
  extends Pick<ControlRequest, 'id' | 'label' | 'action' | 'priority' | 'size' | 'group'>, Circle {
  /** `size`, or the one below it where the buttons have stepped down. */
  appliedSize: ControlSize;
}

export interface FanLayout extends Circle {
  open: boolean;
  /** The sheet: the buttons that there is no other room for. */
  buttons: ButtonLayout[];
}

export interface ZoneLayout extends Rect {
  /** The name of the control that the zone drives. */
  id: string;
}

/** A stick's zone, and its ring at rest. A finger on either starts it. */
export interface StickLayout extends ZoneLayout, Circle {}

export interface OverlayLayout extends Omit<Screen, 'scale' | 'picture'> {
  buttons: ButtonLayout[];
  fan: FanLayout | null;
  sticks: StickLayout[];
  /** The zone of the first stick. */
  stick: ZoneLayout | null;
  drag: ZoneLayout | null;
  pinch: ZoneLayout | null;
}
