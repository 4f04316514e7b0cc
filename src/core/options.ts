// How the objects of options that methods take are read.
import { readSetting } from './parsers.js';
import type { Setting } from './parsers.js';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/**
 * Reads the settings of a method's argument, and gives the default for each that it lacks.
 * @param where Begins the message of the `TypeError` that a bad or unknown setting throws.
 */
export function readOptions<Options>(
  where: string,
  settings: Record<string, Setting>,
  given: unknown,
): Options {
  if (!isRecord(given)) throw new TypeError(`${where}expected an object of settings.`);
  const known = Object.keys(settings);
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown) throw new TypeError(`${where}${unknown} is not one of ${known.join(', ')}.`);
  const entries = known.map((name) => {
    const { value, fault } = readSetting(name, settings[name]!, given[name]);
    if (fault) throw new TypeError(where + fault);
    return [name, value];
  });
  return Object.fromEntries(entries) as Options;
}
