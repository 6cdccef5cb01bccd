// The moves that `replay` and `show --after` are given: reading them, and telling how they ended.
import { existsSync } from "node:fs";
import { counted, printable } from "../../common/wording.js";
import { decoded } from "../../formats/decode.js";
import { parseMoves } from "../../formats/moves.js";
import type { Board } from "../../puzzle/board.js";
import { describeFalls, type Ending } from "../../puzzle/playthrough.js";
import { fail } from "./errors.js";
import { isTerminal, note } from "./output.js";
import { openSource } from "./source.js";

/** Several times the longest route known. */
const MOST_MEGABYTES = 100;

async function readStandardInput(): Promise<string> {
  if (isTerminal(0))
    fail("a - for the moves reads them from a pipe or a file", "Add < route.txt, or write them in place of the -.");
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of openSource("-").chunks) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MOST_MEGABYTES * 1e6) fail(`the moves are longer than ${MOST_MEGABYTES} MB`, "Give one route.");
  }
  return decoded(Buffer.concat(chunks));
}

/** A route can be too long for a command line, so "-" reads it from standard input, unless the puzzle comes from there. */
export async function readMoves(written: string, puzzlePath: string): Promise<string> {
  if (written === "-" && puzzlePath !== "-") return parseMoves(await readStandardInput());
  if (/[./]/.test(written) && existsSync(written)) {
    fail(
      `${printable(written)} is a file`,
      "Give the moves first, then the puzzle's file. For moves in a file, write - and add < route.txt.",
    );
  }
  return parseMoves(written);
}

export function describeLoss(board: Board, moves: string, { played, before, state }: Ending): string {
  return `Lost on move ${played} (${moves[played - 1]}): ${describeFalls(board, before, state)}`;
}

export function noteUnplayed(moves: string, { played }: Ending): void {
  if (played < moves.length) note(`The game ended with ${counted(moves.length - played, "move")} not played.`);
}
