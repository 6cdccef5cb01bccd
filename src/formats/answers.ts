/** The judge's line for a length, or for any of the negative outcomes that mean there is none. */
export function answerLine(outcome: number): string {
  return outcome < 0 ? "OOPS\n" : `${outcome}\n`;
}
