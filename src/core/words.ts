/** The words of a list that is written with spaces or commas, or given as an array. */
export const words = (list: unknown): string[] => `${list as string}`.match(/[^\s,]+/g) ?? [];
