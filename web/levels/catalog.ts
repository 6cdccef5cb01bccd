// The lists of levels: the file being served, the campaign, the records, and the records that have been beaten.
import { RECORD_CODES } from "../../src/generate/known.js";
import campaign from "./campaign.json" with { type: "json" };
import formerRecords from "./former-records.json" with { type: "json" };

export interface ListedLevel {
  readonly code: string;
  readonly title: string;
  /** On its tile in the list. */
  readonly label: string;
  readonly chapter: string;
  readonly tip?: string | undefined;
  readonly length?: number;
}

export type ListName = "file" | "campaign" | "record" | "former";

/** What `doublemaze play FILE` puts in the page. `hash` tells one file from another. */
export const served: { name: string; codes: string[]; hash?: string } = JSON.parse(
  document.getElementById("served")?.textContent ?? '{"name":"","codes":[]}',
);

/** Links count the records in this order, so any other size comes after these. */
const FIRST_RECORD_SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30];
const recordSizes = [...new Set([...FIRST_RECORD_SIZES, ...Object.keys(RECORD_CODES).map(Number)])];

export const sizeIn = (code: string): number => Number(code.split(".")[1]);

export const LISTS: Record<ListName, ListedLevel[]> = {
  file: served.codes.map((code, index) => ({
    code,
    title: `${served.name}, puzzle ${index + 1}`,
    label: `${index + 1}`,
    chapter: served.name,
  })),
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

export const LIST_NAMES = Object.keys(LISTS) as ListName[];
