// A level's list of games: whatever a game comes from, it joins the list, and nothing overwrites one.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toCode } from "../../../src/formats/code.ts";
import { listsWith } from "../../../web/levels/catalog.ts";
import { gamesUnderWay } from "../../../web/levels/games-under-way.ts";
import { screenFor } from "../../../web/levels/places.ts";
import { isPractice, statusOfGame } from "../../../web/state/game.ts";
import { restoreBackup, writeBackup } from "../../../web/storage/backup.ts";
import { MOST_GAMES, progressOn } from "../../../web/storage/progress.ts";
import { BEST, boardFrom, boards, Disk, SAMPLE_CODE, tabOn } from "../fixtures.js";
import { opened, played, TO_THE_END } from "./playing.js";

const LISTS = listsWith(undefined);
/** Its walls keep the balls from falling, and from their flags. */
const CAGE = { ball: [1, 1], flag: [2, 2], hWalls: [1, 2].map((y) => [1, y]), vWalls: [1, 2].map((x) => [x, 1]) };
const caged = { board: boardFrom({ size: 2, left: CAGE, right: CAGE }) };

const progressIn = (disk, code = SAMPLE_CODE) => progressOn(tabOn(disk), code);
const gamesIn = (disk) =>
  progressIn(disk)
    .games.filter(({ moves }) => moves !== "")
    .map((game) => `${game.isRestarted ? "restarted " : ""}${isPractice(game) ? "practice " : ""}${game.moves}`);

/** Each visit is a link's moves, if any, then a colon and what is played. */
function diskAfter(...visits) {
  const disk = new Disk();
  for (const visit of visits) {
    const [keys, linkedMoves] = visit.split(":").reverse();
    played(keys, opened(disk, { linkedMoves }));
  }
  return disk;
}

describe("the list of games", () => {
  test.each([
    [["RR", "L"], ["RRL"]],
    [["RRL:"], ["practice RRL"]],
    [
      ["RR:LULLLRR", "RR:U"],
      ["practice RRU", "practice RRLULLLRR"],
    ],
    [
      ["RR:LULLLRR", "RR:L"],
      ["practice RRL", "practice RRLULLLRR"],
    ],
    [["RR:L", "RRLU:"], ["practice RRLU"]],
    [
      ["RR", "RRLU:"],
      ["practice RRLU", "RR"],
    ],
    [["RRL", "RRL:U"], ["RRLU"]],
    [["RR:LULL", "nD"], ["practice RRLULLLD"]],
    [
      ["RR:LULL", "nzzzR"],
      ["practice RRLUR", "practice RRLULL"],
    ],
    [["RRnU"], ["practice RRLU", "RR"]],
    [
      ["RRnU", "RRLUL:"],
      ["practice RRLUL", "practice RRLU", "RR"],
    ],
    [["RR:LULL", "zz"], ["practice RRLU"]],
    [["RR:LULL", "r"], ["restarted practice RRLULL"]],
    [["RRLrLr"], ["restarted L", "restarted RRL"]],
    [["RRURDnL"], ["RRURL"]],
    [[`RRp${TO_THE_END}`], ["RR"]],
  ])("after the visits %j it holds %j", (visits, games) => {
    expect(gamesIn(diskAfter(...visits))).toEqual(games);
  });

  test.each([
    [["RR:LULL", "zz"], "", "RRLU"],
    [["RR:LULL", "r"], "", ""],
    [["RR:LULL", "r"], "z", "RRLULL"],
    [["RRLrLr"], "zzz", "RRL"],
    [["RR", "RRLU:"], "x", "RR"],
    [["RR", "RRLU:rz"], "x", "RR"],
    [["RR", "RRLU:x"], "", "RR"],
    [[BEST], "", ""],
  ])("after the visits %j, a reload and %j show %j", (visits, keys, moves) => {
    expect(played(keys, opened(diskAfter(...visits))).game.moves).toBe(moves);
  });

  test.each([
    [[`Rr${BEST}r`], BEST],
    [[`${BEST}rRL${BEST}`], BEST],
    [["RRnzLULLLRRDLU"], BEST],
    [["RRnUzzLULLLRRDLU"], BEST],
    [[`RR:zz${BEST}`], BEST],
    [["RRnULLLRRDLU"], null],
    [["RRnUzzyyLLLRRDLU"], null],
    [["RRnU", "LLLRRDLU"], null],
    [["RR:LULLLRRDLU"], null],
    [[`${BEST}:zy`], null],
    [[`p${TO_THE_END}zU`], null],
  ])("after the visits %j the result is %j", (visits, best) => {
    expect(progressIn(diskAfter(...visits)).best).toBe(best);
  });

  test("a step that only takes a fall back borrows nothing, so the win is a result", () => {
    const disk = new Disk();
    const session = played("RRURDn", opened(disk));
    const route = session.adviser.outlookOf(session.game).route(99);
    played(route, session);
    expect(progressIn(disk).best).toBe(`RRUR${route}`);
  });

  test("a practice game of any length survives a reload", () => {
    const disk = new Disk();
    played("LLL", opened(disk, { ...caged, linkedMoves: "R".repeat(9999) }));
    expect(opened(disk, caged).game.moves).toHaveLength(10_002);
  });

  test("a move in an older tab leaves the longer game alone", () => {
    const disk = diskAfter("RR");
    const older = opened(disk);
    played("LULLLRR", opened(disk));
    played("U", older);
    expect(gamesIn(disk)).toEqual(["RRU", "RRLULLLRR"]);
  });

  test("two tabs that play while the disk is full both keep their games", () => {
    const disk = diskAfter("RR");
    const tabs = [opened(disk), opened(disk)];
    disk.quota = 0;
    played("LU", tabs[0]);
    disk.quota = Infinity;
    played("U", tabs[1]);
    played("L", tabs[0]);
    expect(gamesIn(disk)).toEqual(["RRLUL", "RRU"]);
  });

  test("a backup's game joins a level that was restarted here, once, and is the one to resume", () => {
    const backup = writeBackup(tabOn(diskAfter("RRLU")));
    const disk = diskAfter("Lr");
    expect(restoreBackup(tabOn(disk), backup).levels).toBe(1);
    expect(restoreBackup(tabOn(disk), backup).levels).toBe(0);
    expect(gamesIn(disk)).toEqual(["RRLU", "restarted L"]);
    expect(opened(disk).game.moves).toBe("RRLU");
  });

  test("from a full list the restarted games go first, and then the oldest", () => {
    const disk = new Disk();
    const link = (count) => opened(disk, { ...caged, linkedMoves: `${"R".repeat(count)}U` });
    link(0);
    played("r", link(1));
    for (let count = 2; count <= MOST_GAMES; count++) link(count);
    expect(gamesIn(disk).slice(-2)).toEqual(["practice RRU", "practice U"]);
    link(MOST_GAMES + 1);
    expect(gamesIn(disk)).toHaveLength(MOST_GAMES);
    expect(gamesIn(disk).at(-1)).toBe("practice RRU");
  });

  test("a mere visit stores nothing", () => {
    expect(diskAfter("", "hnx").records).toEqual({});
  });
});

test("no move that the player made, and did not undo or dismiss, is lost", () => {
  const events = ["link", "reload", "resume", "dismiss", "back up", "restore"];
  const letters = fc.string({ unit: fc.constantFrom(..."DLRU"), minLength: 1, maxLength: 3 });
  // Tabs 0 and 1 share a browser. Tab 2 is in another, which backups join to it.
  const step = fc.tuple(fc.nat(2), fc.constantFrom(..."DLRUDLRUDLRUzzyrnnx", ...events), letters, fc.nat());
  fc.assert(
    fc.property(fc.oneof(boards, fc.constant(caged.board)), fc.array(step, { maxLength: 60, size: "max" }), play),
    { numRuns: 150 },
  );

  function play(board, steps) {
    const level = { board, code: toCode(board) };
    // `made` has every position that the player reached, and whether Levels must offer a game that leads through it.
    const [home, away] = [0, 1].map(() => ({ disk: new Disk(), made: new Map() }));
    const browsers = [home, home, away];
    const tabs = browsers.map(({ disk }) => opened(disk, level));
    let backup;
    for (const [tab, action, linkedMoves, choice] of steps) {
      const { disk, made } = browsers[tab];
      const offered = gamesUnderWay(tabOn(disk), LISTS);
      const index = choice % offered.length;
      const positionsOf = (moves) => [...made.keys()].filter((position) => moves.startsWith(position));
      const end = (moves) => positionsOf(moves).map((position) => made.delete(position));
      if (action === "link") tabs[tab] = opened(disk, { ...level, linkedMoves });
      else if (action === "reload") tabs[tab] = opened(disk, level);
      else if (action === "back up") backup = { text: writeBackup(tabOn(disk)), made: new Map(made) };
      else if (action === "restore" && backup) {
        restoreBackup(tabOn(disk), backup.text);
        for (const [position, isOffered] of backup.made) made.set(position, isOffered || made.get(position));
      } else if (action === "resume" && offered[index])
        tabs[tab] = opened(disk, screenFor(offered[index].place, LISTS, tabOn(disk)).level);
      else if (action === "dismiss" && offered[index]) {
        end(opened(new Disk(disk.records), screenFor(offered[index].place, LISTS, tabOn(disk)).level).game.moves);
        offered[index].dismiss();
      } else if (!events.includes(action)) {
        const before = tabs[tab].player.game;
        const after = played(action, tabs[tab]).player.game;
        const isMove = "DLRU".includes(action);
        // A move after the solution has taken a fall back undoes that fall.
        const isUndone = action === "z" || (isMove && statusOfGame(before) === "lost");
        if (after === before || action === "x") continue;
        if (isUndone) made.delete(before.moves);
        if (after.lastAction === "restart") for (const position of positionsOf(before.moves)) made.set(position, false);
        if (isMove) made.set(after.moves, true);
        if (statusOfGame(after) === "won") end(after.moves);
      }
      const { games } = progressIn(disk, level.code);
      if (games.length === MOST_GAMES) return;
      const isKept = ([position, isOffered]) =>
        games.some(({ moves, isRestarted }) => moves.startsWith(position) && !(isOffered && isRestarted));
      expect([...made].filter((each) => !isKept(each))).toEqual([]);
      expect(gamesUnderWay(tabOn(disk), LISTS)).toHaveLength(
        games.filter(({ moves, isRestarted }) => moves && !isRestarted).length,
      );
    }
  }
});
