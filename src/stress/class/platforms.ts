// How Moodle and Canvas name a student's files, and the names under which they take feedback back.

export interface Identity {
  readonly name: string;
  /** Moodle's number for the student in this assignment, or Canvas's user id. */
  readonly number?: string | undefined;
  /** Canvas files feedback under one of the student's attachments. */
  readonly attachment?: string | undefined;
  readonly platform?: "Moodle" | "Canvas";
}

/** How a student's folder is named, and how each of their loose files starts. The default group has no number. */
const MOODLE_NAME = /^(?!\._\D)(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:[_.]|$)/s;
/** Text and links that were typed into Canvas have no attachment. */
const CANVAS_NAME = /^(.+?)(?:_LATE)?_([1-9]\d*)_(?:([1-9]\d+)_|(?:text|link)\.html$)/is;

export function moodleIdentity(fileName: string): Identity | undefined {
  const [, name, number] = MOODLE_NAME.exec(fileName) ?? [];
  return name === undefined ? undefined : { name, number, platform: "Moodle" };
}

export function canvasIdentity(fileName: string): Identity | undefined {
  const [, name, number, attachment] = CANVAS_NAME.exec(fileName) ?? [];
  return name === undefined ? undefined : { name, number, attachment, platform: "Canvas" };
}

/** Both split this name at underscores and go by its numbers, so a student without those numbers has none. */
export function uploadNameOf({ name, number, attachment, platform }: Identity): string | undefined {
  const words = name.replace(/[\p{Cc}_/\\:*?"<>|]/gu, " ").replace(/^[\s.~]+/, "");
  const label = /\D/.test(words) ? [...words].slice(0, 40).join("") : "Student";
  if (platform === "Canvas") return attachment && `${label}_${number}_${attachment}_feedback.txt`;
  return number && `${label}_${number}_assignsubmission_file_feedback.txt`;
}
