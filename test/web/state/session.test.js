// A game's history, the playback of its solution, and what is stored of them.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { fromCode } from "../../../src/formats/code.ts";
import { startingFrom, statesAlong } from "../../../src/puzzle/playthrough.ts";
import { isLost } from "../../../src/puzzle/rules.ts";
import { DistanceTable } from "../../../src/search/distances.ts";
import { solveBoard } from "../../../src/search/solver.ts";
import { adviserFor, solverAdviser } from "../../../web/search/advisers.ts";
import { canUndo, openGame, stateAfter, statusOfGame } from "../../../web/state/game.ts";
import { narrate } from "../../../web/state/narration.ts";
import { resumeSession, saveOwnGame, savePractice } from "../../../web/state/saved-session.ts";
import { advance, openSession, paceOf, shownGame } from "../../../web/state/session.ts";
import { progressOn } from "../../../web/storage/progress.ts";
import { read } from "../../support/files.js";
import { BEST, boardFrom, boards, Disk, SAMPLE_CODE, sample, tabOn } from "../fixtures.js";

const ACTIONS = {
  n: { type: "step" },
  p: { type: "watch" },
  f: { type: "faster" },
  h: { type: "ask", help: "hint" },
  z: { type: "undo" },
  y: { type: "redo" },
  r: { type: "restart" },
  x: { type: "leave" },
  "?": { type: "pause" },
  ".": { type: "beat" },
};
const TO_THE_END = ".".repeat(12);
const sessionOn = (board, linked) =>
  openSession(openGame(board, ""), adviserFor(board), linked && openGame(board, linked));
const played = (keys, session = sessionOn(sample)) =>
  [...keys].reduce((now, letter) => advance(now, ACTIONS[letter] ?? { type: "move", letter }), session);
const keysFrom = (letters) => fc.array(fc.constantFrom(...letters), { maxLength: 40, size: "max" });
const gamesOf = ({ own, practice, watched }) => [own.moves, practice?.moves, watched?.moves];

describe("the history", () => {
  test.each([
    ["RRLr", ""],
    ["RRLrz", "RRL"],
    ["RRLrrrz", "RRL"],
    ["RRLrRzz", "RRL"],
    ["RRLrRrzzz", "RRL"],
    ["RRLrRzzzyyy", "R"],
    ["RRLrzU", "RRLU"],
    ["RRLrzUy", "RRLU"],
    ["RRLzzRy", "RRL"],
    ["RRLzzLy", "RL"],
    ["zyr", ""],
    ["RRURDU", "RRURD"],
    [`${BEST}U`, BEST],
    [`${BEST}rzL`, BEST],
    [`${BEST}rzy`, ""],
  ])("%s leaves the moves %j", (keys, moves) => {
    const { own } = played(keys);
    expect([own.moves, own.state]).toEqual([moves, statesAlong(sample, moves).at(-1)]);
  });

  test("Undo walks back through every move and restart, and Redo forward again", () => {
    fc.assert(
      fc.property(boards, keysFrom("DLRUr"), (board, keys) => {
        let session = sessionOn(board);
        const seen = [""];
        for (const key of keys) {
          session = played(key, session);
          if (session.own.moves !== seen.at(-1)) seen.push(session.own.moves);
        }
        for (const [key, order] of [
          ["z", seen.toReversed()],
          ["y", seen],
        ]) {
          expect(canUndo(session.own)).toBe(key === "z" && seen.length > 1);
          for (const moves of order) {
            expect(session.own.moves).toBe(moves);
            session = played(key, session);
          }
        }
      }),
    );
  });

  test("a restart says how to take it back", () => {
    expect(narrate(played("RRLr").own)).toBe("Restarted. Undo brings back your 3 moves.");
  });

  test("a held key adds a move only while a ball rolls", () => {
    const maze = { ball: [1, 1], flag: [1, 3], vWalls: [[3, 1]] };
    const start = sessionOn(boardFrom({ size: 3, left: maze, right: { ...maze, vWalls: [[4, 1]] } }));
    const fiveTimes = (isKeyHeld) => Array(5).fill({ type: "move", letter: "R", isKeyHeld }).reduce(advance, start);
    expect([fiveTimes(true).own.moves, fiveTimes(false).own.moves]).toEqual(["RR", "RRRRR"]);
  });
});

describe("watching the solution", () => {
  test("it never changes the player's game, and one action returns to it", () => {
    fc.assert(
      fc.property(boards, keysFrom("DLRUzr"), keysFrom("np....fhzyr?"), (board, own, watching) => {
        const before = played(own, sessionOn(board));
        expect(shownGame(played(["p", ...watching, "x"], before))).toBe(before.own);
      }),
    );
  });

  test("Pause, just after the end, does not start it again", () => {
    const session = played(`RRp${TO_THE_END}p..`);
    expect([session.playback, ...gamesOf(session)]).toEqual(["paused", "RR", undefined, BEST]);
    expect(played("rp.", session).watched.moves).toBe("R");
  });

  test.each(["p", "h", "?", "z"])("%s pauses it", (key) => {
    const paused = played(`p..${key}`);
    expect(played("..", paused).watched).toBe(paused.watched);
  });

  test.each([
    ["RRn", ["RR", undefined, "RRL"]],
    ["RRnzL", ["RRL", undefined, undefined]],
    ["RRnU", ["RR", "RRLU", undefined]],
    ["RRnUn", ["RR", "RRLU", "RRLUL"]],
    ["RRnUnx", ["RR", "RRLU", undefined]],
    ["RRnUx", ["RR", undefined, undefined]],
    ["RRnUzzL", ["RRL", undefined, undefined]],
    ["RRnrL", ["L", undefined, undefined]],
    ["RRnrLzz", ["RR", undefined, undefined]],
    [`p${TO_THE_END}zU`, ["", BEST, undefined]],
    [`p${TO_THE_END}U`, ["", undefined, BEST]],
    [`${BEST}n`, [BEST, undefined, "R"]],
  ])("after %s, the own, practice and watched games are %j", (keys, expected) => {
    expect(gamesOf(played(keys))).toEqual(expected);
  });

  test("a link's moves are practice until the player starts over", () => {
    const linked = sessionOn(sample, "RRL");
    expect(["U", "rz", "rR"].map((keys) => gamesOf(played(keys, linked)))).toEqual([
      ["", "RRLU", undefined],
      ["", "RRL", undefined],
      ["R", undefined, undefined],
    ]);
  });

  test("a level with no solution has nothing to watch", () => {
    const maze = { ball: [1, 1], flag: [2, 2], hWalls: [[1, 2]], vWalls: [[2, 1]] };
    const { watched, playback } = played("p.", sessionOn(boardFrom({ size: 2, left: maze, right: maze })));
    expect([watched, playback]).toEqual([undefined, "paused"]);
  });

  test("F changes the speed of a short solution too, and does not pause it", () => {
    const paces = ["p", "pf", "pff", "pfff"].map((keys) => paceOf(played(keys)));
    expect(paces).toEqual([480, 240, 120, 480].map((milliseconds) => ({ moves: 1, milliseconds })));
    expect(played("pf.").watched.moves).toBe("R");
  });

  test("steps past the end, or while the solver is busy, are not stored up", () => {
    expect(played(`${"n".repeat(20)}rn...`).watched.moves).toBe("R");
    const waiting = played("nnnn", openSession(openGame(sample, ""), solverAdviser()));
    const advice = { moves: "", route: "RRLULLLRRDLU", lastWinnable: 0 };
    expect(played("....", advance(waiting, { type: "learn", advice })).watched.moves).toBe("R");
  });

  test("playback goes back from a fall, and a long one can be hurried to its end", () => {
    expect(played("RRURDp.").watched.moves).toBe("RRUR");
    const shuttle = fromCode(read("test/support/45962-moves.txt"));
    const { watched: game, playback, speed } = played(`pfff${".".repeat(50)}`, sessionOn(shuttle));
    expect([speed, playback, statusOfGame(game), game.moves.length]).toEqual([1000, "paused", "won", 45_962]);
    const states = statesAlong(shuttle, game.moves);
    for (const count of [0, 255, 256, 257, 45_961]) expect(stateAfter(game, count)).toEqual(states[count]);
    expect(played("zz", { ...sessionOn(shuttle), own: game }).own.state).toEqual(states[45_960]);
  });
});

describe("saving", () => {
  const level = { board: sample, code: SAMPLE_CODE, title: "Spiral" };

  /** Plays as a page does, and gives the session that the next visit starts with. */
  function nextVisit(disk, keys, visited = level) {
    const store = tabOn(disk);
    let session = resumeSession(store, visited);
    for (const key of ["?", ...keys]) {
      session = played(key, session);
      saveOwnGame(store, visited, session.own);
      if (session.practice) savePractice(store, visited, session.practice);
    }
    return resumeSession(tabOn(disk), level);
  }
  const storedAfter = (keys, visited) => {
    const disk = new Disk();
    nextVisit(disk, keys, visited);
    return progressOn(tabOn(disk), SAMPLE_CODE);
  };

  test("Undo takes a restart back after a reload too", () => {
    const session = nextVisit(new Disk(), "RRLrRr");
    expect(["", "z", "zzz"].map((keys) => played(keys, session).own.moves)).toEqual(["", "R", "RRL"]);
  });

  test.each([
    [`RRp${TO_THE_END}p`, { best: null, moves: "RR", title: "Spiral" }],
    [`Rr${BEST}`, { best: BEST, moves: "", restarted: [] }],
    [`Rr${BEST}r`, { best: BEST, moves: "", restarted: [] }],
    [`${BEST}rRL${BEST}`, { best: BEST }],
    ["Rr".repeat(12), { restarted: Array(10).fill("R") }],
    ["RRnU", { moves: "RR", practice: "RRLU" }],
    ["nRLULLLRRDLU", { best: null, practice: "" }],
  ])("after %s, the progress has %j", (keys, expected) => {
    expect(storedAfter(keys)).toMatchObject(expected);
  });

  test("a link's moves are stored once the player adds to them", () => {
    const linked = { ...level, linkedMoves: "RRL" };
    expect(["zzy", "U"].map((keys) => storedAfter(keys, linked).practice)).toEqual(["", "RRLU"]);
  });

  test("a mere visit stores nothing, and a test play neither stores nor resumes", () => {
    const disk = new Disk();
    const testPlay = { ...level, draftId: "one" };
    nextVisit(disk, "");
    nextVisit(disk, "RR", testPlay);
    expect(disk.records).toEqual({});
    nextVisit(disk, "RR");
    expect(resumeSession(tabOn(disk), testPlay).own.moves).toBe("");
  });
});

describe("advice", () => {
  test("both advisers agree with solving every position afresh", () => {
    const adviceOn = (board, moves) => {
      const routes = statesAlong(board, moves).map((state) =>
        isLost(board, state) ? null : (solveBoard(startingFrom(board, state)).moves ?? null),
      );
      return { moves, route: routes.at(-1), lastWinnable: routes.findLastIndex((route) => route !== null) };
    };
    fc.assert(
      fc.property(
        boards,
        fc.array(fc.constantFrom(..."DLRUDLRUnnnzzyrx"), { minLength: 25, maxLength: 25 }),
        (board, keys) => {
          let session = sessionOn(board);
          let remembering = solverAdviser().knowing(adviceOn(board, ""));
          for (const key of keys) {
            session = played(key, session);
            const game = shownGame(session);
            const advice = adviceOn(board, game.moves);
            if (remembering.questionAbout(game) !== undefined) remembering = remembering.knowing(advice);
            for (const outlook of [session.adviser.outlookOf(game), remembering.outlookOf(game)]) {
              if (advice.route === null) expect(outlook).toEqual({ toGo: null, lastWinnable: advice.lastWinnable });
              else expect([outlook.toGo, outlook.route(999)]).toEqual([advice.route.length, advice.route]);
            }
          }
        },
      ),
    );
  });

  test("the table's route is walked once for a whole playback", () => {
    const routeFrom = vi.spyOn(DistanceTable.prototype, "routeFrom");
    expect([played(`p${TO_THE_END}`).watched.moves, routeFrom.mock.calls.length]).toEqual([BEST, 1]);
    routeFrom.mockRestore();
  });

  test("the solver is asked about the start first, as that gives the level's answer", () => {
    expect(solverAdviser().questionAbout(openGame(sample, "RR"))).toBe("");
  });

  test("the solver is not asked again along its route, nor within a dead end", () => {
    const adviser = solverAdviser()
      .knowing({ moves: "", route: "RRLULLLRRDLU", lastWinnable: 0 })
      .knowing({ moves: "L", route: null, lastWinnable: 0 });
    const questions = ["RRL", "LRL", "RL"].map((moves) => adviser.questionAbout(openGame(sample, moves)));
    expect(questions).toEqual([undefined, undefined, "RL"]);
  });
});
