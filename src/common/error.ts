/** What kind of thing is wrong. Later versions may add codes. */
export type ErrorCode =
  | "bad-size"
  | "bad-number"
  | "out-of-range"
  | "broken-pair"
  | "unknown-field"
  | "repeated-field"
  | "missing-field"
  | "extra-piece"
  | "piece-on-hole"
  | "unexpected-text"
  | "not-text"
  | "no-puzzle"
  | "bad-syntax"
  | "unknown-version"
  | "inexpressible"
  | "bad-move"
  | "bad-option"
  | "engine-unavailable"
  | "not-found"
  | "stray-wall"
  | "unclear-comment"
  | "bad-title"
  | "skipped-text"
  | "not-judge-layout"
  | "broken-promise";

/** What an error says, as plain data. A `Problem` adds its place in a text. */
export interface ErrorInfo {
  readonly code: ErrorCode;
  /** What is wrong. */
  readonly message: string;
  /** The likely mend. */
  readonly hint: string;
}

/** The class of every error that the library throws on purpose. */
export class DoublemazeError extends Error {
  override name = "DoublemazeError";
  readonly code: ErrorCode;
  /** The likely mend. */
  readonly hint: string;

  constructor({ code, message, hint }: ErrorInfo) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}

export function errorInfo(code: ErrorCode, message: string, hint: string): ErrorInfo {
  return { code, message, hint };
}

export function refuse(code: ErrorCode, message: string, hint: string): never {
  throw new DoublemazeError({ code, message, hint });
}
