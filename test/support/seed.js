import fc from "fast-check";

export const SEED = Number(process.env.TEST_SEED ?? 62313);
fc.configureGlobal({ seed: SEED });
