import type { Difficulty } from "../../src/generate/kinds.js";
import type { Board } from "../../src/puzzle/board.js";
import { background } from "../search/searcher.js";

const upcoming = new Map<Difficulty, Promise<Board | undefined>>();

/** Starts on the next level while the player is busy with this one. */
export function prepareEndless(difficulty: Difficulty): void {
  if (!upcoming.has(difficulty)) upcoming.set(difficulty, background.run("endless", difficulty));
}

export async function takeEndless(difficulty: Difficulty): Promise<Board | undefined> {
  prepareEndless(difficulty);
  const level = upcoming.get(difficulty);
  upcoming.delete(difficulty);
  return level;
}
