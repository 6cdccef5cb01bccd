// A level's list of games: saving a game changes only that game, and a game belongs to the tab that plays it.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toCode } from "../../../src/formats/code.ts";
import { listsWith } from "../../../web/levels/catalog.ts";
import { gamesUnderWay } from "../../../web/levels/games-under-way.ts";
import { screenFor } from "../../../web/levels/places.ts";
import { isPractice, statusOfGame } from "../../../web/state/game.ts";
import { restoreBackup, writeBackup } from "../../../web/storage/backup.ts";
import { isUnderWay, listed, MOST_GAMES } from "../../../web/storage/games.ts";
import { progressOn } from "../../../web/storage/progress.ts";
import { BEST, boardFrom, boards, Disk, SAMPLE_CODE, storedExample, tabOn } from "../fixtures.js";
import { opened, played, Tab, TO_THE_END } from "./playing.js";

const LISTS = listsWith(undefined);
/** Its walls keep the balls from falling, and from their flags. */
const CAGE = { ball: [1, 1], flag: [2, 2], hWalls: [1, 2].map((y) => [1, y]), vWalls: [1, 2].map((x) => [x, 1]) };
const caged = { board: boardFrom({ size: 2, left: CAGE, right: CAGE }) };

const progressIn = (disk, code = SAMPLE_CODE) => progressOn(tabOn(disk), code);
function gamesIn(disk) {
  const { games } = progressIn(disk);
  const standingOf = (game) =>
    game.state === "restarted" ? "restarted " : listed(games).includes(game) ? "" : "hidden ";
  return games
    .filter(({ moves, state }) => moves !== "" && state !== "won")
    .map((game) => `${standingOf(game)}${isPractice(game) ? "practice " : ""}${game.moves}`);
}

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
      ["hidden practice RRL", "practice RRLULLLRR"],
    ],
    [
      ["RR:L", "RRLU:"],
      ["practice RRLU", "hidden practice RRL"],
    ],
    [
      ["RR", "RRLU:"],
      ["practice RRLU", "RR"],
    ],
    [
      ["RRL", "RRL:zzU"],
      ["practice RU", "RRL"],
    ],
    [
      ["RRL:", "RRL:zU"],
      ["practice RRU", "practice RRL"],
    ],
    [["RRLULnnnRZZZZZZZZZZZ"], ["RRLUL"]],
    [["RR:LULnnnRZZZZZZZZZZZ"], ["practice RRLUL"]],
    [["RRLrRRLUzzzz"], ["restarted RRL"]],
    [["RRnzL"], ["RRL"]],
    [["RRLnrRRLULLLRRDLU"], []],
    [["RRUnrRRLULLLRRDLU"], ["RRU"]],
    [["RRL", "RRLU:", "RR:LULLLRRDLU"], ["RRL"]],
    [["RRLU:", `${BEST}:`], ["practice RRLU"]],
    [
      ["RR:LULL", "nD"],
      ["practice RRLULLLD", "hidden practice RRLULL"],
    ],
    [
      ["RR:LULL", "nzzzR"],
      ["practice RRLUR", "practice RRLULL"],
    ],
    [["RRnU"], ["practice RRLU", "RR"]],
    [
      ["RRnU", "RRLUL:"],
      ["practice RRLUL", "hidden practice RRLU", "RR"],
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
    [["RRU", "RR:LULLLRRDLU"], "", "RRU"],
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

  test("a mere visit stores nothing", () => {
    expect(diskAfter("", "hnx").records).toEqual({});
  });
});

describe("a full list", () => {
  const line = (count) => `${"R".repeat(count)}U`;
  const link = (disk, count) => opened(disk, { ...caged, linkedMoves: line(count) });
  /** Begins a further game of the player's own, by undoing a link's move. */
  const begin = (disk, moves) => played(`z${moves}`, opened(disk, { ...caged, linkedMoves: "D" }));
  function ownGames(count, first = 0) {
    const disk = new Disk();
    for (let each = first; each < first + count; each++) begin(disk, line(each));
    return disk;
  }

  test("hidden games go first, then restarted ones, then the oldest practice, and links push out no own game", () => {
    const disk = ownGames(1);
    link(disk, 0);
    played("r", link(disk, 1));
    for (let count = 0; count < 2; count++) link(disk, 2);
    const oldest = [];
    for (let count = 3; count <= MOST_GAMES + 1; count++) {
      link(disk, count);
      if (gamesIn(disk).length === MOST_GAMES) oldest.push(gamesIn(disk).slice(-3).join());
    }
    expect(oldest).toEqual([
      "restarted practice RU,practice U,U",
      "restarted practice RU,practice U,U",
      "practice RRU,practice U,U",
      "practice RRRU,practice RRU,U",
      "practice RRRRU,practice RRRU,U",
    ]);
  });

  test("among 20 own games a link still opens, and only a further own game pushes out the oldest", () => {
    const disk = ownGames(MOST_GAMES);
    const own = gamesIn(disk);
    for (const count of [1, 2]) link(disk, count);
    expect(gamesIn(disk)).toEqual(["practice RRU", ...own]);
    begin(disk, "L");
    expect(gamesIn(disk)).toEqual(["L", ...own.slice(0, -1)]);
  });

  test("a game that passes through another and is undone leaves it there", () => {
    const disk = ownGames(1, 3);
    for (let count = 0; count < MOST_GAMES; count++) link(disk, count);
    begin(disk, "RRRUDzzzzz");
    expect(gamesIn(disk)).toContain("RRRU");
  });

  test("a restore says what it left out, and what made room", () => {
    const backup = writeBackup(tabOn(ownGames(3, 30)));
    const disk = ownGames(MOST_GAMES - 1);
    link(disk, 0);
    expect(restoreBackup(tabOn(disk), backup)).toMatchObject({ levels: 1, leftOut: 2, displaced: 1 });
    expect(restoreBackup(tabOn(disk), backup)).toMatchObject({ levels: 0, leftOut: 2, displaced: 0 });
    expect(gamesIn(disk).sort()).toEqual([...gamesIn(ownGames(MOST_GAMES - 1)), line(32)].sort());
  });
});

describe("two tabs", () => {
  function tabsAfter(keys, isListening) {
    const disk = new Disk();
    const first = new Tab(disk).play("RRLULLLR");
    return { disk, first, second: new Tab(disk).play(keys, ...(isListening ? [first] : [])) };
  }

  test.each([
    ["zzzzzDU", ["RRLDU", "RRLULLLR"], "RRLULLLR"],
    ["r", ["RRLULLLR", "restarted RRLULLLR"], "RRLULLLR"],
    ["RD", ["RRLULLLRRD"], "RRLULLLRRD"],
    ["RDzzz", ["hidden RRLULLL", "RRLULLLR"], "RRLULLLR"],
    ["RDLU", [], ""],
  ])("after %s in the second, the list is %j, and the first reloads to %j", (keys, games, moves) => {
    const awake = tabsAfter(keys, true);
    expect(gamesIn(awake.disk).sort()).toEqual(games.toSorted());
    for (const { first, second, disk } of [awake, tabsAfter(keys, false)]) {
      const shown = statusOfGame(second.game) === "won" ? "" : second.game.moves;
      expect([first.reload().game.moves, second.reload().game.moves]).toEqual([moves, shown]);
      expect(gamesIn(disk).sort()).toEqual(games.toSorted());
    }
  });

  test("a tab comes back from Levels to its own game, but not to one that was dismissed", () => {
    const { disk, first, second } = tabsAfter("zzzzzDU", true);
    expect(first.open().game.moves).toBe("RRLULLLR");
    first.leave();
    gamesUnderWay(first.store, LISTS)[1].dismiss();
    expect([first.reload().game.moves, gamesIn(disk)]).toEqual([second.game.moves, ["RRLDU"]]);
  });

  test("the note that a tab has stored opens", () => {
    const tab = new Tab(new Disk());
    tab.own = new Disk(storedExample("tab-1"));
    expect(tab.reload().game).toMatchObject({ moves: "RRLU", ownMoves: 2 });
  });
});

test("no step in one tab costs any game but the one that it is meant for", () => {
  const events = ["link", "own link", "reload", "resume", "dismiss", "back up", "restore"];
  const letters = fc.string({ unit: fc.constantFrom(..."DLRU"), minLength: 1, maxLength: 3 });
  // Tabs 0 and 1 share a browser. Tab 2 is in another, which backups join to it.
  const step = fc.tuple(fc.nat(2), fc.constantFrom(..."DLRUDLRURRRzzzzyrnnx", ...events), letters, fc.nat());
  fc.assert(
    fc.property(fc.oneof(boards, fc.constant(caged.board)), fc.array(step, { maxLength: 60, size: "max" }), play),
    { numRuns: 200 },
  );

  function play(board, steps) {
    const level = { board, code: toCode(board) };
    const [home, away] = [new Disk(), new Disk()];
    const tabs = [home, home, away].map((disk) => new Tab(disk, level));
    const nameOf = (game) => `${isPractice(game) ? "practice" : "own"} ${game.moves}`;
    const namesIn = (disk, isWanted) => progressIn(disk, level.code).games.filter(isWanted).map(nameOf);
    const isKept = ({ moves, state }) => moves !== "" && state !== "won";
    const wins = [];
    let backup;
    for (const [number, action, linkedMoves, choice] of steps) {
      const tab = tabs[number];
      const { disk } = tab;
      const before = tab.game;
      const offered = gamesUnderWay(tab.store, LISTS);
      const chosen = offered[choice % offered.length];
      const had = [isUnderWay, isKept].map((isWanted) => namesIn(disk, isWanted));
      const spend = (name, lists = had) =>
        lists.map((names) => names.includes(name) && names.splice(names.indexOf(name), 1));
      if (action === "link") tab.open({ linkedMoves });
      else if (action === "own link") tab.open({ linkedMoves: before.moves });
      else if (action === "reload") {
        const isStored = had[0].includes(nameOf(before));
        const { moves } = tab.reload().game;
        if (isStored && moves !== "") expect(moves.slice(0, before.moves.length)).toBe(before.moves);
      } else if (action === "back up") backup = { text: writeBackup(tab.store), names: had[0] };
      else if (action === "restore" && backup) restoreBackup(tab.store, backup.text);
      else if (action === "resume" && chosen) tab.open(screenFor(chosen.place, LISTS, tab.store).level);
      else if (action === "dismiss" && chosen) {
        tab.leave();
        chosen.dismiss();
        for (const _ of [...had[0]])
          spend(`${chosen.standing.startsWith("practice") ? "practice" : "own"} ${chosen.moves}`);
        tab.open();
      } else if (!events.includes(action)) {
        const isOnCopy = tab.session.watched !== undefined;
        const after = tab.play(action).game;
        const isPlayingOn = after.moves.length - before.moves.length === (statusOfGame(before) === "lost" ? 0 : 1);
        if (after !== before && action !== "x" && (!isOnCopy || isPlayingOn))
          spend(nameOf(before), after.lastAction === "restart" ? [had[0]] : had);
        if (statusOfGame(after) === "won") {
          wins.push(nameOf(after));
          for (const name of [...had[0], nameOf(after)]) if (nameOf(after).startsWith(name)) spend(name);
        }
      }
      for (const { store } of tabs) store.flush();
      if (progressIn(disk, level.code).games.length >= MOST_GAMES) return;

      // Every other game is still there, move for move, and as many times.
      const has = [isUnderWay, isKept].map((isWanted) => namesIn(disk, isWanted));
      const leadsThrough = (name) => (other) => other.startsWith(name);
      const missing =
        action === "restore" ? (backup?.names ?? []).filter((name) => !has[0].some(leadsThrough(name))) : [];
      for (const [index, names] of has.entries()) for (const name of names) spend(name, [had[index]]);
      expect([...had.flat(), ...missing]).toEqual([]);
      // Levels offers each of them, and what each tab shows, or a game that goes on from it.
      const offers = (at) =>
        gamesUnderWay(tabOn(at), LISTS).map(
          ({ standing, moves }) => `${standing.startsWith("practice") ? "practice" : "own"} ${moves}`,
        );
      expect(has[0].filter((name) => !offers(disk).some(leadsThrough(name)))).toEqual([]);
      for (const { game, disk: at } of tabs)
        if (game.moves !== "" && statusOfGame(game) !== "won")
          expect([...offers(at), ...wins].filter(leadsThrough(nameOf(game)))).not.toEqual([]);
    }
  }
});
