import * as plans from "../../src/search/plans.ts";

const { BACKWARD_WITH_SPLIT, ...others } = plans;
/** The right ball's keys in every split: with D and U, or L and R, each ball would have two opposite keys. */
const SPLITS = [0, 1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14, 15];

/** Every way in which the kernel can be told to search. */
export const PLANS = [...Object.values(others), ...SPLITS.map((keys) => BACKWARD_WITH_SPLIT + keys)];
