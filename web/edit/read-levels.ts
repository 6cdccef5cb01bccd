// Reads the levels in pasted text or a file, or says what it holds instead.

import { printable } from "../../src/common/wording.js";
import { toCode } from "../../src/formats/code.js";
import { decoded } from "../../src/formats/decode.js";
import { describeProblem, ParseError, type Problem } from "../../src/formats/problem.js";
import { readAll } from "../../src/formats/reader.js";
import { type Board, withTitle } from "../../src/puzzle/board.js";
import type { Lists } from "../levels/catalog.js";
import { levelAt } from "../levels/places.js";
import { BACKUP_FORMAT } from "../storage/backup.js";
import { Store } from "../storage/store.js";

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

/** The part of one of the game's links from its # on. */
const PLACE = /#((?:level|campaign|record|former|file|edit|endless)=[^\s"<>|)\]]+|(?:levels|edit)\b)/g;
/** Why a link opens no level, by how it starts. */
const NO_LEVEL: [start: RegExp, reason: string][] = [
  [
    /^edit/,
    "is the address of a draft, and does not hold its level. Open it in the browser that has the draft, and take the link from Share.",
  ],
  [/^file/, "names no puzzle of this pack. Take the link from Share, as that one holds the whole level."],
  [/^(levels|endless)/, "is a screen of the game, not a level. Open a level, and take the link from Share."],
  [/^(campaign|record|former)/, "names a level that does not exist. Choose one under Levels, and then Edit."],
];

const refusal = (message: string): LevelsRead => ({ boards: [], messages: [message] });

/** As in the command, the puzzles before an error can still be used. */
function readText(name: string, input: string): LevelsRead {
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

/** The readers know only codes. So a link to a listed level is given its code, and each link's title is added after. */
function readWithLinks(name: string, text: string, lists: Lists): LevelsRead {
  const titles = new Map<string, (string | undefined)[]>();
  const reasons: string[] = [];
  const withCodes = text.replace(PLACE, (link, place: string) => {
    const level = levelAt(place.replace(/^edit=/, "draft="), lists, new Store(() => undefined));
    // The reader says what is wrong with a code.
    const reason = level || place.includes("level=") ? undefined : NO_LEVEL.find(([start]) => start.test(place));
    if (reason) reasons.push(`${printable(link)} ${reason[1]}`);
    if (!level) return link;
    const hasCode = link.includes(level.code);
    titles.set(level.code, [...(titles.get(level.code) ?? []), level.ownTitle ?? (hasCode ? undefined : level.title)]);
    return hasCode ? link : `#level=${level.code}`;
  });
  const { boards, messages } = readText(name, withCodes);
  const titled = boards.map((board) => withTitle(board, titles.get(toCode(board))?.shift() ?? board.title));
  return {
    boards: titled,
    messages: [...reasons.slice(0, MOST_MESSAGES), ...(reasons.length > 0 && boards.length === 0 ? [] : messages)],
  };
}

export async function readLevels(name: string, source: Blob, lists: Lists): Promise<LevelsRead> {
  const mostBytes = MOST_MEGABYTES * 2 ** 20;
  const bytes = await source
    .slice(0, mostBytes)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes) return refusal("That file cannot be read.");
  const text = decoded(new Uint8Array(bytes));
  const other = OTHER_FILES.find(([pattern]) => pattern.test(text.slice(0, 200)));
  if (other) return refusal(other[1]);
  return source.size > mostBytes ? refusal(TOO_LARGE) : readWithLinks(name, text, lists);
}
