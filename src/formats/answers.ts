/** The judge's line for a length, or for any of the negative outcomes that mean there is none. */
export function answerLine(outcome: number): string {
  return outcome < 0 ? "OOPS\n" : `${outcome}\n`;
}

/** The commonest lines, by outcome; the first stands for all the negative ones. */
const SHORT_LINES = Array.from({ length: 128 }, (_, index) => answerLine(index - 1));

export function answerLines(outcomes: Int32Array): string {
  let text = "";
  for (let index = 0; index < outcomes.length; index++)
    text += SHORT_LINES[Math.max(0, outcomes[index] + 1)] ?? answerLine(outcomes[index]);
  return text;
}
