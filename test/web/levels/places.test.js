// What links mean, and the list of games under way.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toCode } from "../../../src/formats/code.ts";
import { listsWith } from "../../../web/levels/catalog.ts";
import { gamesUnderWay } from "../../../web/levels/games-under-way.ts";
import { movesIn, placeOf, screenFor } from "../../../web/levels/places.ts";
import { PlayerGame } from "../../../web/play/player-game.ts";
import { progressOn, updateProgress } from "../../../web/storage/progress.ts";
import {
  BEST,
  boards,
  Disk,
  ownGame,
  practiceGame,
  restartedGame,
  SAMPLE_CODE,
  storedExample,
  tabOn,
  unlistedCode,
} from "../fixtures.js";

const [A, B, C] = [1, 2, 3].map(unlistedCode);
const packOf = (...puzzles) => listsWith({ name: "pack", puzzles, hash: "0" });
const LISTS = packOf({ code: A, title: "Spiral" }, { code: B }, { code: A });
const NO_PACK = listsWith(undefined);
const screenAt = (place, lists = LISTS, store = tabOn(new Disk())) => screenFor(place, lists, store);

describe("links", () => {
  test.each([
    ["file=1", "Spiral", `level=${B}&file=2`],
    ["file=2", "pack, puzzle 2", `level=${A}&file=3`],
    [`level=${A}&file=3`, "pack, puzzle 3", "levels"],
    [`level=${A}&title=Spiral`, "Spiral", `level=${B}&file=2`],
    [`level=${A}&title=Mine`, "Mine", undefined],
    [`level=${SAMPLE_CODE}`, "Level 21: The original", "campaign=22"],
    [`level=${C}`, "A shared level", undefined],
    [`level=${C}&endless=hard`, "Endless: hard", "endless=hard"],
    [`level=${C}&title=Mine&draft=one`, "Test play", `edit=one&level=${C}&title=Mine`],
  ])("a place has a title and a next step, and its address opens the same (%#)", (place, title, next) => {
    const { level } = screenAt(place);
    expect([level.title, level.next?.place]).toEqual([title, next]);
    expect(screenAt(level.place).level).toEqual(level);
  });

  test("an address opens its puzzle when the pack is reordered, or has lost it", () => {
    const store = tabOn(new Disk());
    const { level } = screenAt("file=1");
    new PlayerGame(store, tabOn(new Disk()), level).act({ type: "move", letter: "R" });
    const reordered = packOf({ code: B }, { code: A, title: "Renamed" });
    expect(screenAt(level.place, reordered, store).level).toMatchObject({ code: A, title: "Renamed", label: "2" });
    expect(screenAt(level.place, packOf({ code: B }), store).level).toMatchObject({ code: A, title: "Spiral" });
  });

  test.each([
    "campaign=5",
    "record=2",
    "former=1",
    "file=2",
    "levels",
    "edit",
    "edit=one",
    "endless=easy",
    `level=${C}&endless=easy`,
    `level=${C}&moves=RL`,
    `level=${C}`,
  ])("%s opens despite a sentence's punctuation", (place) => {
    for (const ending of [").", ",", "!", "%22", "%E2%80%9D.", "%3E", "]", "。", "%20"])
      expect([screenAt(place + ending), movesIn(place + ending)]).toEqual([screenAt(place), movesIn(place)]);
  });

  test("a link ends in a letter or a digit, and carries any code and title whole", () => {
    const dashed = Array.from({ length: 200 }, (_, seed) => unlistedCode(seed)).filter((code) => /[-_]$/.test(code));
    expect(dashed.length).toBeGreaterThan(1);
    for (const code of dashed) expect(screenAt(`level=${code}`).level.place).toBe(`level=${code}&v=1`);
    const codes = fc.oneof(boards.map(toCode), fc.constantFrom(...dashed));
    fc.assert(
      fc.property(codes, fc.oneof(fc.string(), fc.string({ unit: "grapheme" })), (code, title) => {
        const place = placeOf({ level: code, title });
        expect(place).toMatch(/^\S+[a-z\d]$/i);
        const { level } = screenAt(`${place}).`, NO_PACK);
        expect([level.code, level.ownTitle ?? ""]).toEqual([code, title]);
      }),
    );
  });

  test("a link's title is cut to the length that a file can hold", () => {
    expect(screenAt(`level=${C}&title=${"x".repeat(300)}`).level.ownTitle).toHaveLength(200);
  });

  test.each(["campaign=0", "campaign=61", "campaign=1.5", "file=4", "record=x"])("%s is no level", (place) => {
    expect(() => screenAt(place)).toThrow("there is no such level");
  });
});

describe("games under way", () => {
  const listed = (store, lists = LISTS) =>
    gamesUnderWay(store, lists).map(({ title, standing }) => `${title}: ${standing}`);

  function storeWith(...games) {
    const store = tabOn(new Disk());
    for (const [playedAt, [code, progress]] of games.entries()) updateProgress(store, code, { playedAt, ...progress });
    return store;
  }

  test("every game that was not restarted is listed, the latest first, whatever it came from, and its place opens it", () => {
    const store = storeWith(
      [A, { games: [ownGame("R")], title: "Spiral" }],
      [B, { best: "R" }],
      [C, { games: [ownGame("RL")], endless: "easy" }],
      [unlistedCode(4), { games: [ownGame("R")], endless: "easy" }],
      [unlistedCode(5), { games: [restartedGame("R")] }],
      [SAMPLE_CODE, { games: [ownGame("R"), practiceGame("RRL")] }],
      ["no code", { games: [ownGame("R")] }],
      ["", { games: [ownGame("R")] }],
    );
    expect(listed(store, NO_PACK)).toEqual([
      "Level 21: The original: 1 move",
      "Level 21: The original: practice, 3 moves",
      "Endless: easy: 1 move",
      "Endless: easy: 2 moves",
      "Spiral: 1 move",
    ]);
    const games = gamesUnderWay(store, NO_PACK);
    for (const { place, code, title } of games) expect(screenAt(place, NO_PACK).level).toMatchObject({ code, title });
    const resumed = games.map(
      ({ place }) => new PlayerGame(store, tabOn(new Disk()), screenAt(place, NO_PACK).level).game.moves,
    );
    expect(resumed.slice(0, 2)).toEqual(["R", "RRL"]);
  });

  test("dismissing one keeps the others and the best result, and can be taken back", () => {
    const games = [practiceGame("RU"), practiceGame("RRL", "2"), restartedGame("L", "3")];
    const store = storeWith([SAMPLE_CODE, { best: BEST, games, playedAt: 1 }]);
    const before = progressOn(store, SAMPLE_CODE);
    const dismissFirst = () => gamesUnderWay(store, LISTS)[0].dismiss();
    const waysBack = [dismissFirst()];
    expect(listed(store)).toEqual(["Level 21: The original: practice, 3 moves"]);
    waysBack.push(dismissFirst());
    expect([listed(store), progressOn(store, SAMPLE_CODE).best]).toEqual([[], BEST]);
    for (const bringBack of waysBack.reverse()) bringBack();
    expect(progressOn(store, SAMPLE_CODE)).toEqual(before);
  });

  test("a dismissal uncovers the game that was hidden, and takes an exact copy along", () => {
    const store = storeWith([SAMPLE_CODE, { games: [ownGame("RRL"), ownGame("R", "2"), ownGame("RRL", "3")] }]);
    expect(listed(store)).toEqual(["Level 21: The original: 3 moves"]);
    gamesUnderWay(store, LISTS)[0].dismiss();
    expect(listed(store)).toEqual(["Level 21: The original: 1 move"]);
  });

  test("games and endless bookmarks of the first versions are listed", () => {
    const code = "dm1.3.AAAAABwAAAAAAU3N";
    const withProgress = (best, moves) =>
      tabOn(
        new Disk({ ...storedExample(2), [`doublemaze:progress:${code}`]: JSON.stringify({ version: 1, best, moves }) }),
      );
    expect([withProgress(null, "R"), withProgress("RRD", "")].map((store) => listed(store))).toEqual([
      ["Endless: easy: 1 move"],
      [],
    ]);
    const store = tabOn(new Disk({ ...storedExample(1), ...storedExample(2) }));
    expect(listed(store)).toEqual(["Level 21: The original: 3 moves", "Endless: easy: not begun"]);
    const bringBack = gamesUnderWay(store, LISTS)[1].dismiss();
    expect(listed(store)).toHaveLength(1);
    bringBack();
    expect(listed(store)).toHaveLength(2);
  });

  test("a dismissed endless game does not come back through its old bookmark", () => {
    const progress = { "doublemaze:progress:dm1.3.AAAAABwAAAAAAU3N": '{"version":1,"best":null,"moves":"R"}' };
    const store = tabOn(new Disk({ ...storedExample(2), ...progress }));
    const bringBack = gamesUnderWay(store, LISTS)[0].dismiss();
    expect(listed(store)).toEqual([]);
    bringBack();
    expect(listed(store)).toEqual(["Endless: easy: 1 move"]);
  });
});
