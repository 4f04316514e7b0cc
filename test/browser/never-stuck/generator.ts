/** Park and Miller's generator. `random` gives a whole number below its argument. */
export function generator(seed: number) {
  let state = seed * 7919;
  const random = (below: number) => (state = (state * 48271) % 2147483647) % below;
  const pick = <T>(list: readonly T[]) => list[random(list.length)];
  return { random, pick };
}
