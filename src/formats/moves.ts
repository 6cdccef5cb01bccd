// Moves as people write them.
import { refuse } from "../puzzle/error.js";
import { quoted } from "../puzzle/words.js";

/** By key. */
export const KEY_WORDS: readonly string[] = ["down", "left", "right", "up"];

const ARROWS: Record<string, string> = { D: "v↓⬇▼", L: "<←⬅◀", R: ">→➡⮕▶", U: "^↑⬆▲" };
// Whole words first: "up" is not U and then a stray p.
const TOKEN = /down|left|right|up|<-|->|[^\s,;.\-\ufe0f]/giu;

/** Letters, words or arrows, as the letters D, L, R and U. */
export function parseMoves(text: string): string {
  if (/^\s*[a-z]+(\s*(->|\u2192)\s*[a-z]+){2,}\s*$/i.test(text)) {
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
