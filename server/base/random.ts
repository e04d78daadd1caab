import { randomInt } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** For anything hidden: a small seed could be found from a few shots. */
export const secretRandom: Random = (bound) => randomInt(bound);

export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)] as Item;
}
