// The words of the judge's format, in every spelling that is taken for them.
import type { Obstacle, Side } from "../../puzzle/board.js";
import type { Piece } from "../../puzzle/checks.js";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../../puzzle/constants.js";

export type List = "hole" | "h_wall" | "v_wall";
export type Field = List | Piece;
/** "maze" alone means nothing: it is what a line break leaves of a heading. */
export type Name = "size" | "maze" | Side | Field;

export const LIST_OBSTACLES: Record<List, Obstacle> = { hole: HOLE, h_wall: WALL_ABOVE, v_wall: WALL_LEFT };
export const FIELDS: readonly Field[] = ["hole", "h_wall", "v_wall", "ball", "flag"];

const NAMES: readonly Name[] = [...FIELDS, "size", "left", "right", "maze"];
const NAME = String.raw`(?<![a-z_])(?:size|(?:left|right)(?:[ _-]{0,9}maze)?|holes?|[hv][ _\\-]{0,9}walls?|ball|flag)(?![a-z_])`;
const NAME_HERE = new RegExp(`${NAME}|maze(?![a-z_])`, "iy");
const ANY_NAME = new RegExp(NAME, "gi");
export const FIELD_PATTERN = `${NAME}[ *"']*[:=]`;
const FIELD = new RegExp(FIELD_PATTERN, "i");
const PAIR = /\d *, *-?\d/;

/** The name that starts at an index, and its length as written. */
export function nameAt(text: string, index: number): [Name, number] | undefined {
  NAME_HERE.lastIndex = index;
  if (!NAME_HERE.test(text)) return undefined;
  // The first two letters tell the names apart, except in spellings such as "h-wall", where the first one does.
  const start = text.slice(index, index + 2).toLowerCase();
  const name = NAMES.find((each) => each.startsWith(start)) ?? (start[0] === "h" ? "h_wall" : "v_wall");
  return [name, NAME_HERE.lastIndex - index];
}

export function holdsField(text: string): boolean {
  if (FIELD.test(text)) return true;
  // A name without its colon counts only where no other word makes a sentence of it.
  const others = text.replace(ANY_NAME, "");
  return others !== text && !/\p{L}/u.test(others);
}

/** How much of a line's start is a title or the like: all of it, what stands before a SIZE, or none. */
export function proseLength(text: string): number {
  const field = FIELD.exec(text);
  if (field) return /^size/i.test(field[0]) && !PAIR.test(text.slice(0, field.index)) ? field.index : 0;
  return PAIR.test(text) || holdsField(text) ? 0 : text.length;
}
