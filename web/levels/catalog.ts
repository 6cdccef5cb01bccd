// The lists of levels: the file being served, the campaign and the records.
import { RECORD_CODES } from "../../src/generate/known.js";
import campaign from "./campaign.json" with { type: "json" };

export interface Entry {
  readonly code: string;
  readonly title: string;
  /** On its tile in the list. */
  readonly label: string;
  readonly chapter: string;
  readonly tip?: string | undefined;
  readonly length?: number;
}

export type ListName = "file" | "campaign" | "record";

const served: { name: string; codes: string[] } = JSON.parse(
  document.getElementById("served")?.textContent ?? '{"name":"","codes":[]}',
);

export const LISTS: Record<ListName, Entry[]> = {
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
  record: Object.entries(RECORD_CODES).map(([size, code]) => ({
    code,
    title: `The record at size ${size}`,
    label: `${size}×${size}`,
    chapter: "Bonus: the hardest known",
    tip: "Found by a computer, for computers. Try watching the solution.",
  })),
};

export const LIST_NAMES = Object.keys(LISTS) as ListName[];
