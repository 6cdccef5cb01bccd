// Moves as people write them.
import { refuse } from "../common/error.js";
import { quoted } from "../common/wording.js";

/** By key. */
export const KEY_WORDS: readonly string[] = ["down", "left", "right", "up"];

const ARROWS: Record<string, string> = { D: "v↓⬇▼", L: "<←⬅◀", R: ">→➡⮕▶", U: "^↑⬆▲" };
// Whole words first: "up" is not U and then a stray p.
const TOKEN = /down|left|right|up|<-|->|[^\s,;.\-\ufe0f]/giu;

/** Such as "R -> D", where the arrow could be a move or only lead to the next. Other arrows show that it is a move. */
const ARROW_BETWEEN_LETTERS = /[dlrunpt][\s,]*[-=]*[>→➡⮕▶]\ufe0f?\s*[dlru]/iu;
const OTHER_ARROW = /[v↓⬇▼<←⬅◀^↑⬆▲]/iu;
/** A line of `solve --moves` starts with the route's length. */
const LEADING_LENGTH = /^\s*(\d+)(?!\S)/;

function spelledOut(text: string): string {
  if (ARROW_BETWEEN_LETTERS.test(text) && !OTHER_ARROW.test(text)) {
    refuse(
      "bad-move",
      "the arrows could be moves to the right, or only separators",
      "Leave them out, or write R for each.",
    );
  }
  let moves = "";
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const sign = token.replace("-", "").toLowerCase();
    const letter = Object.keys(ARROWS).find((key) => key === sign[0].toUpperCase() || ARROWS[key].includes(sign));
    const hint = "Use the letters D, L, R and U, the words down, left, right and up, or arrows.";
    moves +=
      letter ?? refuse("bad-move", `${quoted(token)} at character ${index + 1} of the moves is not a move`, hint);
  }
  return moves;
}

/** Letters, words or arrows, as the letters D, L, R and U. */
export function parseMoves(written: string): string {
  const length = LEADING_LENGTH.exec(written);
  const text = length ? written.replace(length[0], " ".repeat(length[0].length)) : written;
  // A route can have millions of letters, which need no spelling out.
  const moves = /[^DLRU]/.test(text.trim()) ? spelledOut(text) : text.trim();
  if (length && Number(length[1]) !== moves.length) {
    const message = `the moves start with the length ${quoted(length[1])}, but there are ${moves.length}`;
    refuse("bad-move", message, "Copy the whole line, or leave the number out.");
  }
  return moves;
}
