// Results go to standard output; notes and progress to standard error.
import { fstatSync } from "node:fs";
import type { TextOptions } from "../../draw/text.js";
import { writeAll } from "./blocking.js";

let isProgressShown = false;
let statusOnClosedPipe = 0;
let hasFilesToWrite = false;

export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  // Asking the stream itself loads it, which takes longer than a small input does.
  if (process.platform !== "win32" && !fstatSync(descriptor).isCharacterDevice()) return false;
  return process[(["stdin", "stdout", "stderr"] as const)[descriptor]].isTTY === true;
}

function write(descriptor: 1 | 2, text: string): void {
  // A Windows console shows UTF-8 only through its stream.
  if (process.platform === "win32" && isTerminal(descriptor))
    (descriptor === 1 ? process.stdout : process.stderr).write(text);
  else writeAll(descriptor, text);
}

/** Replaces the line of progress; an empty text removes it. */
export function showProgress(text: string): void {
  if (text !== "" || isProgressShown) write(2, `\r${text.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  isProgressShown = text !== "";
}

/** Makes a verdict stand even if the reader of standard output goes away before the end. */
export function settleStatus(status: number): void {
  statusOnClosedPipe = Math.max(statusOnClosedPipe, status);
}

/** Makes a command go on when that reader goes away, since its files are still to be written. */
export function outlastReader(): void {
  hasFilesToWrite = true;
}

export function print(text: string): void {
  if (text === "") return;
  if (isProgressShown && isTerminal(1)) showProgress("");
  try {
    write(1, text);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EPIPE" && code !== "ECONNRESET") throw error;
    if (hasFilesToWrite) return;
    showProgress("");
    process.exit(statusOnClosedPipe);
  }
}

export function note(text: string): void {
  try {
    showProgress("");
    write(2, `${text}\n`);
  } catch {
    // With standard error gone there is nobody left to tell.
  }
}

/** How to draw for whatever is on the other end of standard output. */
export function terminalStyle(ascii: boolean | undefined): TextOptions {
  const { NO_COLOR, FORCE_COLOR, TERM, COLUMNS } = process.env;
  const isScreen = isTerminal(1);
  const wantsColor = FORCE_COLOR ? FORCE_COLOR !== "0" : isScreen && TERM !== "dumb";
  const width = (isScreen && process.stdout.columns) || Number(COLUMNS) || undefined;
  return { ascii: ascii || TERM === "dumb", color: wantsColor && !NO_COLOR, width };
}
