// Reads the levels in pasted text or a file, or says what it holds instead.
import { describeProblem, ParseError, type Problem } from "../../src/formats/problem.js";
import { readAll } from "../../src/formats/reader.js";
import type { Board } from "../../src/puzzle/board.js";
import { BACKUP_FORMAT } from "../storage/backup.js";

export interface LevelsRead {
  readonly boards: Board[];
  readonly messages: string[];
}

const MOST_MEGABYTES = 2;
const MOST_MESSAGES = 5;
const TOO_LARGE = `That is over ${MOST_MEGABYTES} MB. Cut the puzzle out first, or use the doublemaze command.`;
/** The game's other files, known by how they start. */
const OTHER_FILES: [start: RegExp, message: string][] = [
  [
    new RegExp(`^\\s*\\{\\s*"format":\\s*"${BACKUP_FORMAT}"`),
    "That is a backup of games and drafts, not a level. To restore it, choose Drafts, then Backup.",
  ],
  [
    /^\s*<(svg|\?xml)\b/,
    "That is an SVG picture, which cannot be read back. Open the level's text, JSON, code or link.",
  ],
];

const refusal = (message: string): LevelsRead => ({ boards: [], messages: [message] });

/** As in the command, the puzzles before an error can still be used. */
function readBytes(name: string, input: Uint8Array): LevelsRead {
  const boards: Board[] = [];
  const messages: string[] = [];
  const problem = (found: Problem): void => {
    const isError = found.severity === "error";
    if (isError || messages.length < MOST_MESSAGES) messages.push(describeProblem(name, found));
    if (isError) throw new ParseError(found);
  };
  try {
    readAll(input, { board: (board) => boards.push(board), problem });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
  }
  return boards.length + messages.length > 0 ? { boards, messages } : refusal("There is no puzzle here.");
}

export async function readLevels(name: string, source: Blob): Promise<LevelsRead> {
  const mostBytes = MOST_MEGABYTES * 2 ** 20;
  const bytes = await source
    .slice(0, mostBytes)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes) return refusal("That file cannot be read.");
  const start = new TextDecoder().decode(bytes.slice(0, 200));
  const other = OTHER_FILES.find(([pattern]) => pattern.test(start));
  if (other) return refusal(other[1]);
  return source.size > mostBytes ? refusal(TOO_LARGE) : readBytes(name, new Uint8Array(bytes));
}
