// How Moodle and Canvas name a student's files, and the names under which they take feedback back.

export interface Identity {
  readonly name: string;
  /** Moodle's number for the student in this assignment, or Canvas's user id. */
  readonly number?: string | undefined;
  /** Canvas files feedback under one of the student's attachments. */
  readonly attachment?: string | undefined;
  readonly platform?: "Moodle" | "Canvas";
  /** What the platform has put before the file's own name. */
  readonly prefix?: string;
}

export type NameReader = (fileName: string) => Identity | undefined;

/** How a student's folder is named, and how each of their loose files starts. The default group has no number. */
const MOODLE_NAME = /^(?!\._\D)(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:[_.]|$)/s;
/** Text and links that were typed into Canvas have no attachment. */
const CANVAS_ENDING = String.raw`_(?:([1-9]\d+)_|(?:text|link)\.html$)`;
const CANVAS_NAMES = [
  String.raw`(?:LATE_)?(anon)_(?!LATE_)([a-z\d]+)`,
  String.raw`(.+?)(?:_LATE)?_([1-9]\d*)`,
  // A group's name can end in a number.
  String.raw`(.+?_\d+)(?:_LATE)?_([1-9]\d*)`,
].map((start) => new RegExp(`^${start}${CANVAS_ENDING}`, "is"));

export function moodleIdentity(fileName: string): Identity | undefined {
  const [prefix, name, number] = MOODLE_NAME.exec(fileName) ?? [];
  return prefix === undefined ? undefined : { name, number, platform: "Moodle", prefix };
}

function canvasReadings(fileName: string): Identity[] {
  const found = CANVAS_NAMES.map((pattern) => pattern.exec(fileName)).filter((match) => match !== null);
  // Numbers that lie further on are part of the file's own name.
  const isNext = ([, name]: string[]): boolean => name.replace(/_\d+$/, "") === found[0][1];
  return found
    .filter((match, index) => index === 0 || (isNext(match) && match[0] !== found[0][0]))
    .map(([prefix, name, number, attachment]) => ({ name, number, attachment, platform: "Canvas", prefix }));
}

/**
 * In `monday_1_4101_90001_main.cpp`, the attachment could be 4101 or 90001. One assignment's attachments have numbers
 * near each other, so the class's other names decide. With none of those, only a small number is a group's.
 */
export function canvasReaderFor(fileNames: readonly string[]): NameReader {
  const plain = fileNames.map(canvasReadings).find((readings) => readings.length === 1 && readings[0].attachment);
  const typical = Number(plain?.[0].attachment);
  const distance = ({ attachment }: Identity): number => (attachment ? Math.abs(Number(attachment) - typical) : 0);
  return (fileName) => {
    const [first, asGroup] = canvasReadings(fileName);
    const isGroup = asGroup && (plain ? distance(asGroup) < distance(first) : Number(first.number) < 100);
    return isGroup ? asGroup : first;
  };
}

/** Both split this name at underscores and go by its numbers, so a student without those numbers has none. */
export function uploadNameOf({ name, number, attachment, platform }: Identity): string | undefined {
  const words = name.replace(/[\p{Cc}_/\\:*?"<>|]/gu, " ").replace(/^[\s.~]+/, "");
  const label = /\D/.test(words) ? [...words].slice(0, 40).join("") : "Student";
  if (platform === "Canvas") return attachment && `${label}_${number}_${attachment}_feedback.txt`;
  return number && `${label}_${number}_assignsubmission_file_feedback.txt`;
}
