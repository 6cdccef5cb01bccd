import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number;
  /** From 0 up to 1. */
  fraction(): number;
  pick<T>(items: readonly T[]): T;
}

const FRACTION_STEPS = 2 ** 30;

/** Any four different numbers would do: each starts one word of the generator's state. */
const WORD_SALTS = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x452821e6];

/** Mixes 32 bits. Each step can be undone, so no two values give the same result. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return twice ^ (twice >>> 16);
}

/**
 * An independent stream for each `path` under a seed, so that work can be split between threads.
 * It fills all four words of the state: with one, long runs under different seeds would come to share streams.
 */
export function randomFor(seed: number, ...path: number[]): Random {
  const word = (salt: number): number => path.reduce((sum, step) => scramble(sum + step + 1), scramble(seed + salt));
  const generator = xoroshiro128plusFromState(WORD_SALTS.map(word));
  const below = (bound: number): number => uniformInt(generator, 0, bound - 1);
  return { below, fraction: () => below(FRACTION_STEPS) / FRACTION_STEPS, pick: (items) => items[below(items.length)] };
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
