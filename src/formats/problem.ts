// An error with its place in the input.
import { DoublemazeError, type ErrorInfo } from "../common/error.js";
import { printable, WIDE_CHARACTERS } from "../common/wording.js";
import type { Line } from "./lines.js";

export interface Spot {
  readonly line: Line;
  readonly index: number;
}

export interface Problem extends ErrorInfo {
  /** Only an error could change an answer. */
  readonly severity: "error" | "warning" | "note";
  readonly line: number;
  readonly column: number;
  /** The number of the puzzle that was being read, from 1. */
  readonly puzzle: number;
  /** Two lines: the text around the place, and a caret under it. */
  readonly excerpt: string;
}

/** Input that cannot be read. */
export class ParseError extends DoublemazeError {
  override name = "ParseError";
  readonly line: number;
  readonly column: number;
  /** The number of the puzzle that was being read, from 1. */
  readonly puzzle: number;
  /** Two lines: the text around the place, and a caret under it. */
  readonly excerpt: string;

  constructor(problem: Problem) {
    super({ ...problem, message: `line ${problem.line}, column ${problem.column}: ${problem.message}` });
    this.line = problem.line;
    this.column = problem.column;
    this.puzzle = problem.puzzle;
    this.excerpt = problem.excerpt;
  }
}

const CONTEXT = 36;

function excerptAt({ line, index }: Spot): string {
  const show = (from: number, to: number): string =>
    printable(
      line.text
        .slice(from, to)
        .replaceAll("\t", " ")
        .replace(/\p{Cs}/gu, "\ufffd"),
    );
  const start = Math.max(0, index - CONTEXT);
  const before = (start > 0 || line.column > 1 ? "..." : "") + show(start, index);
  const after = show(index, index + CONTEXT) + (index + CONTEXT < line.text.length ? "..." : "");
  return `${before}${after}\n${" ".repeat(before.replace(WIDE_CHARACTERS, "  ").length)}^`;
}

export function locate(found: ErrorInfo, spot: Spot, puzzle: number, severity: Problem["severity"]): Problem {
  // Editors do not count a byte order mark.
  const column = spot.line.column + spot.index - (spot.index > 0 && spot.line.text[0] === "\ufeff" ? 1 : 0);
  return { ...found, severity, line: spot.line.number, column, puzzle, excerpt: excerptAt(spot) };
}

export function describeProblem(source: string, problem: Problem): string {
  const { line, column, severity, puzzle, message, excerpt, hint } = problem;
  const place = `${printable(source)}:${line}:${column}: ${severity}:`;
  if (severity === "note") return `${place} ${message}`;
  return `${place} puzzle ${puzzle}: ${message}\n${excerpt.replace(/^/gm, "  | ")}\n  ${hint}`;
}
