// How the kernel is to search. The product always races; tests run each part alone, to hold it to the rules.
// Plain constants, so that the kernel can import them too.
export const RACE = 0;
export const FORWARD = 1;
/** As if the log of keys had filled up. */
export const FORWARD_WITH_FULL_LOG = 2;
/** This and the next four go on in bands after a few states. */
export const FORWARD_IN_BANDS = 3;
/** As if the marks did not fit, so that a route takes a second pass. */
export const FORWARD_UNMARKED = 4;
/** These build a table for any mazes. The last starts from the lowest limit. */
export const FINE_TABLE = 5;
export const COARSE_TABLE = 6;
export const WIDENED_TABLE = 7;
/** At the sizes that have them. The split sweeps end what they leave. */
export const WHOLE_PLANES = 8;
export const BACKWARD = 9;
/** Add the set of keys that the right ball must pay for, a bit a key. */
export const BACKWARD_WITH_SPLIT = 16;
