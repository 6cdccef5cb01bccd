// The kernel's exports. Load a puzzle, by `readPuzzle` or by `startPuzzle` and its tiles; then `search`.
import { searchGuided } from "./guided";
import { findExits, size } from "./maze";
import { LARGEST_SMALL_SIZE, searchSmall } from "./small";

export { nextKey } from "./guided";
export { placePieces, startPuzzle, tileAt, tilesOf } from "./maze";
export { TEXT, TEXT_CAPACITY } from "./memory";
export { bytesRead, linesRead, readPuzzle, startText } from "./reader";

/** The least number of moves, or a constant of outcome.ts. */
export function search(withRoute: bool): i32 {
  findExits(0);
  findExits(1);
  return size <= LARGEST_SMALL_SIZE && !withRoute ? searchSmall() : searchGuided(withRoute);
}

// Exported only so that it is not inlined: V8 swaps in a function's optimised code between calls, never during one.
export { stepBack } from "./lists";
