// Plain numbers only, so that the kernel can import them too.

/** The largest size of a maze. */
export const MAX_SIZE = 128;
/** The largest size that the judge promises. */
export const JUDGE_MAX_SIZE = 30;
/** In UTF-16 units, as JavaScript counts a string. */
export const MAX_TITLE_LENGTH = 200;

// The obstacles that a tile can have, a bit each.
export const HOLE = 1;
export const WALL_ABOVE = 2;
export const WALL_LEFT = 4;

// The keys, in the order that breaks ties between routes. A key and its opposite add up to UP.
export const DOWN = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const UP = 3;
/** As a set, with a bit for each key. */
export const ALL_KEYS = 15;
