// Puzzles whose routes are many, or very long.
import { parse } from "../../src/index.ts";
import { read } from "./files.js";

/** No walls or holes, and both balls go from corner to corner. */
export function openBoard(size) {
  const maze = { ball: [1, 1], flag: [size, size] };
  return { size, left: maze, right: maze };
}

/** Of size 40, with a route of over 100,000 moves. */
export const [SHUTTLE] = parse(read("test/support/shuttle-40.txt"));
