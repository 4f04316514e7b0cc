/** In the order of `MouseEvent.button`. */
export const MOUSE_BUTTONS = ['left', 'middle', 'right'] as const;

/** A button's bit in `MouseEvent.buttons`, where the middle and the right one have changed places. */
export const bitOf = (button: number): number => [1, 4, 2][button] ?? 1 << button;
