import type { TextOptions } from "../../draw/text.js";
import { isTerminal } from "./output.js";

/** How to draw for whatever is on the other end of standard output. */
export function terminalStyle(ascii: boolean | undefined): TextOptions {
  const { NO_COLOR, FORCE_COLOR, TERM, COLUMNS } = process.env;
  const isScreen = isTerminal(1);
  const wantsColor = FORCE_COLOR ? FORCE_COLOR !== "0" : isScreen && TERM !== "dumb";
  const width = (isScreen && process.stdout.columns) || Number(COLUMNS) || undefined;
  return { ascii: ascii || TERM === "dumb", color: wantsColor && !NO_COLOR, width };
}
