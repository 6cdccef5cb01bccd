// What an engine returns in place of a length. Plain constants, so that the kernel can import them too.
export const LEFT_STUCK = -1;
export const RIGHT_STUCK = -2;
export const NEVER_TOGETHER = -3;
/** Only one step of a search returns this, never a whole one. */
export const UNFINISHED = -4;
