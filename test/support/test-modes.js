import * as modes from "../../src/search/test-modes.ts";

const { BACKWARD_WITH_SPLIT, ...others } = modes;
/** The right ball's keys: none, all, or one of each opposite pair. */
const SPLITS = [0, 15, 3, 5, 10, 12];

/** Every way in which the kernel can be told to search. */
export const MODES = [...Object.values(others), ...SPLITS.map((keys) => BACKWARD_WITH_SPLIT + keys)];
