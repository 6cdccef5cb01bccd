/** These take the room of two letters. */
export const WIDE_CHARACTERS = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60]/g;

/** Such as "1 move" or "1,200 moves". */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Spells out control and invisible characters, so that users' text cannot act on a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    return hex.length <= 2 ? `\\x${hex.padStart(2, "0")}` : `\\u{${hex}}`;
  });
}

/** As `printable`, but it keeps the joiners that emoji and some scripts are spelt with. */
export function printableTitle(title: string): string {
  return title.replace(/[^\u200c\u200d]+/g, printable);
}

/** Users' text inside a message: quoted, printable and short. */
export function quoted(text: string): string {
  return `"${printable(text.slice(0, 24))}${text.length > 24 ? "..." : ""}"`;
}

/** A route for people to read: whole if it has at most `most` moves, else its two ends and how much is left out. */
export function shortenedRoute(moves: string, most = 1000): string {
  if (moves.length <= most) return moves;
  const kept = Math.floor(most / 4);
  return `${moves.slice(0, kept)} ... ${counted(moves.length - 2 * kept, "move")} left out ... ${moves.slice(-kept)}`;
}

/** How many letters one word has that the other lacks, in any order or case: enough to spot a slip. */
function lettersApart(word: string, name: string): number {
  let unmatched = name.toLowerCase();
  let extra = 0;
  for (const letter of word.toLowerCase()) {
    if (unmatched.includes(letter)) unmatched = unmatched.replace(letter, "");
    else extra++;
  }
  return extra + unmatched.length;
}

/** The name that a word could be a slip for, if any. */
export function nearestWord(word: string, names: readonly string[]): string | undefined {
  const [nearest] = [...names].sort((a, b) => lettersApart(word, a) - lettersApart(word, b));
  return lettersApart(word, nearest) <= 2 ? nearest : undefined;
}
