import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number;
  /** From 0 up to 1. */
  fraction(): number;
  pick<T>(items: readonly T[]): T;
}

const FRACTION_STEPS = 2 ** 30;

function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  return Math.imul(mixed ^ (mixed >>> 16), 0x45d9f3b) ^ (mixed >>> 16);
}

/** An independent stream for each `path` under a seed, so that work can be split between threads. */
export function randomFor(seed: number, ...path: number[]): Random {
  const generator = xoroshiro128plus(path.reduce((sum, step) => scramble(sum + step + 1), scramble(seed + 1)));
  const below = (bound: number): number => uniformInt(generator, 0, bound - 1);
  return { below, fraction: () => below(FRACTION_STEPS) / FRACTION_STEPS, pick: (items) => items[below(items.length)] };
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
