// Boards and storage for the tests that need no browser.
import fc from "fast-check";
import { fromCode, toCode } from "../../src/formats/code.ts";
import { generate, parse, stringify } from "../../src/index.ts";
import { Store } from "../../web/storage/store.ts";
import { read, SAMPLE } from "../support/files.js";

export const boardFrom = (puzzle) => fromCode(stringify(puzzle, "code"));
export const sample = boardFrom(parse(SAMPLE)[0]);
export const SAMPLE_CODE = toCode(sample);
export const BEST = "RRLULLLRRDLU";
export const boards = fc
  .tuple(fc.integer({ min: 3, max: 7 }), fc.nat())
  .map(([size, seed]) => boardFrom(generate({ size, seed })));
/** The code of a level that is in no list. */
export const unlistedCode = (seed) => toCode(boardFrom(generate({ size: 5, seed, minMoves: 6 })));

/** localStorage with a quota, in characters. At a quota of 0, every write fails. */
export class Disk {
  quota = Infinity;
  constructor(records = {}) {
    this.records = { ...records };
  }
  get length() {
    return Object.keys(this.records).length;
  }
  get used() {
    return JSON.stringify(this.records).length;
  }
  key = (index) => Object.keys(this.records)[index];
  getItem = (key) => this.records[key] ?? null;
  removeItem = (key) => delete this.records[key];
  setItem(key, text) {
    const records = { ...this.records, [key]: text };
    if (JSON.stringify(records).length > this.quota) throw new Error("full");
    this.records = records;
  }
}

export const tabOn = (disk, onDamage) => new Store(() => disk, onDamage);
/** A stored game with no borrowed move. */
export const ownGame = (moves, id = "1", state = "playing") => ({ id, moves, ownMoves: moves.length, state });
export const practiceGame = (moves, id) => ({ ...ownGame(moves, id), ownMoves: 0 });
export const restartedGame = (moves, id) => ownGame(moves, id, "restarted");
export const storedExample = (version) => JSON.parse(read(`test/stored/browser-${version}.json`));
