/** Something keeps a program from being tested at all, so there is no verdict on it. */
export class CannotTestError extends Error {
  constructor(
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}

/** The system refuses to run this one program. Others can still be tested. */
export class CannotStartError extends CannotTestError {}

/** This machine lacks a compiler or a library that the judge has. Programs that do without it can still be tested. */
export class NotInstalledError extends CannotTestError {}

/** A tool is there and does not work, which a launch's prefix may be the cause of. */
export class BrokenToolError extends NotInstalledError {}
