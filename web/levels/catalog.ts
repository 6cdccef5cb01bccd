// The lists of levels: the pack being served, the campaign, the records, and the records that have been beaten.
import { RECORD_CODES } from "../../src/generate/known.js";
import campaign from "./campaign.json" with { type: "json" };
import formerRecords from "./former-records.json" with { type: "json" };

/** What `doublemaze play FILE` puts in the page. */
export interface Pack {
  readonly name: string;
  readonly puzzles: readonly { readonly code: string; readonly title?: string }[];
  readonly hash: string;
}

export interface ListedLevel {
  readonly code: string;
  readonly title: string;
  /** The title that the puzzle's author gave it. It travels with the puzzle, in links and exports. */
  readonly ownTitle?: string | undefined;
  /** On its tile in the list. */
  readonly label: string;
  readonly chapter: string;
  readonly tip?: string | undefined;
  readonly length?: number;
}

export const LIST_NAMES = ["file", "campaign", "record", "former"] as const;
export type ListName = (typeof LIST_NAMES)[number];
export type Lists = Readonly<Record<ListName, readonly ListedLevel[]>>;

/** Links count the records in this order, so any other size comes after these. */
const FIRST_RECORD_SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30];
const recordSizes = [...new Set([...FIRST_RECORD_SIZES, ...Object.keys(RECORD_CODES).map(Number)])];

export const sizeIn = (code: string): number => Number(code.split(".")[1]);

function levelsOf({ name, puzzles }: Pack): ListedLevel[] {
  return puzzles.map(({ code, title }, index) => ({
    code,
    title: title ?? `${name}, puzzle ${index + 1}`,
    ownTitle: title,
    label: `${index + 1}`,
    chapter: name,
  }));
}

export function listsWith(pack: Pack | undefined): Lists {
  return {
    file: pack ? levelsOf(pack) : [],
    campaign: campaign.map(({ name, ...level }, index) => ({
      ...level,
      title: `Level ${index + 1}: ${name ?? level.chapter}`,
      label: `${index + 1}`,
    })),
    record: recordSizes.map((size) => ({
      code: RECORD_CODES[size],
      title: `The record at size ${size}`,
      label: `${size}×${size}`,
      chapter: "Bonus: the hardest known",
      tip: "Found by a computer, for computers. Try watching the solution.",
    })),
    // Listed only for those who have played them. When a released record is beaten, its code goes at the file's end.
    former: formerRecords.map((code) => ({
      code,
      title: `A former record at size ${sizeIn(code)}`,
      label: `${sizeIn(code)}×${sizeIn(code)}`,
      chapter: "Former records that you played",
    })),
  };
}
