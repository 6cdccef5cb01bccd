// Puzzles of any size whose routes are many, or very long.
import { parse } from "../../src/index.ts";
import { workload } from "./command.js";

/** No walls or holes, and both balls go from corner to corner. */
export function openBoard(size) {
  const maze = { ball: [1, 1], flag: [size, size] };
  return { size, left: maze, right: maze };
}

export const shuttle = (size) => parse(workload("shuttle", 1, 1, size))[0];
