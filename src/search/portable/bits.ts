// How the portable engine packs exits and states: as kernel/maze.ts and kernel/guide.ts draw them.
// This file imports nothing, which lets the bundler write these numbers into the loops that use them.

/** Shifted left by a key, these are its bits in a tile's exits. */
export const ROLLS = 1;
export const STOPPED = 16;
export const RANK_SHIFT = 16;
export const TILE_MASK = 0xffff;
/** As a step, for a key that loses the ball. It takes any state to rank 0 or below. */
export const FALLS = -0x40000000;
export const NO_LIMIT = 0x20000000;
