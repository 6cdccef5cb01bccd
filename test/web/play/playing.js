// Plays a level as its screen does, with one character per action.
import { PlayerGame } from "../../../web/play/player-game.ts";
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

const SAMPLE_LEVEL = { board: sample, code: SAMPLE_CODE, title: "Spiral" };

/** A new tab that opens the sample, unless `level` says otherwise. It hears nothing from other tabs. */
export const opened = (disk = new Disk(), level = {}, adviser = undefined) =>
  new Session(new PlayerGame(tabOn(disk), tabOn(new Disk()), { ...SAMPLE_LEVEL, ...level }), adviser);

/** A tab that stays open from screen to screen. */
export class Tab {
  own = new Disk();
  constructor(disk, level = {}) {
    Object.assign(this, { disk, level: { ...SAMPLE_LEVEL, ...level } }).reload();
  }
  get game() {
    return this.session.player.game;
  }
  reload() {
    this.store = tabOn(this.disk);
    this.hide = undefined;
    return this.open();
  }
  open(address = {}) {
    this.leave();
    this.session = new Session(new PlayerGame(this.store, tabOn(this.own), { ...this.level, ...address }));
    this.hide = this.session.player.show();
    return this;
  }
  leave() {
    this.hide?.();
    this.hide = undefined;
  }
  /** After each key, the `listeners` hear of the change, as open tabs do. */
  play(keys, ...listeners) {
    for (const key of keys) {
      played(key, this.session);
      for (const { store } of listeners) store.flush();
    }
    return this;
  }
}

export function played(keys, session = opened()) {
  for (const letter of keys) session.act(ACTIONS[letter] ?? { type: "move", letter });
  return session;
}
