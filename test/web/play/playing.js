// Plays a level as its screen does, with one character per action.
import { Session } from "../../../web/play/session.ts";
import { Disk, SAMPLE_CODE, sample, tabOn } from "../fixtures.js";

/** Any other character is a move. Z and Y are held keys. */
const ACTIONS = {
  n: { type: "step" },
  p: { type: "watch" },
  f: { type: "faster" },
  h: { type: "ask", help: "hint" },
  z: { type: "undo" },
  y: { type: "redo" },
  Z: { type: "undo", isRepeat: true },
  Y: { type: "redo", isRepeat: true },
  r: { type: "restart" },
  x: { type: "leave" },
  "?": { type: "pause" },
  ".": { type: "tick" },
};

export const TO_THE_END = ".".repeat(12);

/** A tab that opens the sample, unless `level` says otherwise. */
export const opened = (disk = new Disk(), level = {}, adviser = undefined) =>
  new Session(tabOn(disk), { board: sample, code: SAMPLE_CODE, title: "Spiral", ...level }, adviser);

export function played(keys, session = opened()) {
  for (const letter of keys) session.act(ACTIONS[letter] ?? { type: "move", letter });
  return session;
}
