// A game's history, the playback of its solution, and the advice on it.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { fromCode } from "../../../src/formats/code.ts";
import { startingFrom, statesAlong } from "../../../src/puzzle/playthrough.ts";
import { isLost } from "../../../src/puzzle/rules.ts";
import { solveBoard } from "../../../src/search/solver.ts";
import { DistanceTable } from "../../../src/search/state-distances.ts";
import { adviserFor } from "../../../web/search/advisers.ts";
import { isPractice, openGame, stateAfter, statusOfGame } from "../../../web/state/game.ts";
import { read } from "../../support/files.js";
import { BEST, boardFrom, boards, Disk, sample } from "../fixtures.js";
import { opened, played, TO_THE_END } from "./playing.js";

/** What a board too large for a table gets. */
const solverAdviser = () => adviserFor({ size: 128 });

const sessionOn = (board) => opened(new Disk(), { board });
const keysFrom = (letters) => fc.array(fc.constantFrom(...letters), { maxLength: 40, size: "max" });
const kindOf = ({ game, watched }) => (watched ? "watched" : isPractice(game) ? "practice" : "own");

describe("the history", () => {
  test.each([
    ["RRLr", ""],
    ["RRLrz", "RRL"],
    ["RRLrrrz", "RRL"],
    ["RRLrRzz", "RRL"],
    ["RRLrRrzzz", "RRL"],
    ["RRLrRzzzyyy", "R"],
    ["RRLrRZZZ", ""],
    ["RRLrRZZZz", "RRL"],
    ["RRLrzzYYY", "RRL"],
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
    expect(played(keys).game).toMatchObject({ moves, state: statesAlong(sample, moves).at(-1) });
  });

  test("Undo walks back through every move and a restart, and Redo forward again", () => {
    fc.assert(
      fc.property(boards, keysFrom("DLRU"), keysFrom("DLRU"), (board, first, second) => {
        const [one, other] = [first, second].map((keys) => played(keys, sessionOn(board)).game.moves);
        fc.pre(one !== "");
        const session = sessionOn(board);
        const seen = ["", ...[...`${one}r${other}`].map((key) => played(key, session).game.moves)];
        for (const moves of seen.toReversed().slice(1)) expect(played("z", session).game.moves).toBe(moves);
        for (const moves of seen.slice(1)) expect(played("y", session).game.moves).toBe(moves);
      }),
    );
  });

  test("a held key adds a move only while a ball rolls", () => {
    const maze = { ball: [1, 1], flag: [1, 3], vWalls: [[3, 1]] };
    const board = boardFrom({ size: 3, left: maze, right: { ...maze, vWalls: [[4, 1]] } });
    const fiveTimes = (isRepeat) => {
      const session = sessionOn(board);
      for (let count = 0; count < 5; count++) session.act({ type: "move", letter: "R", isRepeat });
      return session.game.moves;
    };
    expect(fiveTimes(true)).toBe("RR");
    expect(fiveTimes(false)).toBe("RRRRR");
  });
});

describe("watching the solution", () => {
  test("it never changes the player's game, and one action returns to it", () => {
    fc.assert(
      fc.property(boards, keysFrom("DLRUzr"), keysFrom("np....fhzyr?"), (board, own, watching) => {
        const session = played(own, sessionOn(board));
        const before = session.game;
        expect(played(["p", ...watching, "x"], session).game).toBe(before);
      }),
    );
  });

  test("Pause, just after the end, does not start it again", () => {
    const session = played(`RRp${TO_THE_END}p..`);
    expect(session).toMatchObject({ playback: "paused", watched: { moves: BEST } });
    expect(played("rp.", session).watched.moves).toBe("R");
  });

  test.each(["p", "h", "?", "z"])("%s pauses it", (key) => {
    const paused = played(`p..${key}`);
    const { watched } = paused;
    expect(played("..", paused).watched).toBe(watched);
  });

  test.each([
    ["RRn", "watched", "RRL"],
    ["RRnzL", "own", "RRL"],
    ["RRnU", "practice", "RRLU"],
    ["RRnUn", "watched", "RRLUL"],
    ["RRnUnx", "practice", "RRLU"],
    ["RRnUx", "own", "RR"],
    ["RRnUzz", "own", "RR"],
    ["RRnUzzy", "practice", "RRL"],
    ["RRnrL", "own", "L"],
    [`p${TO_THE_END}zU`, "practice", BEST],
    [`p${TO_THE_END}U`, "watched", BEST],
    [`${BEST}n`, "watched", "R"],
  ])("%s shows the %s game %s", (keys, kind, moves) => {
    const session = played(keys);
    expect([kindOf(session), session.game.moves]).toEqual([kind, moves]);
  });

  test("a level with no solution has nothing to watch", () => {
    const maze = { ball: [1, 1], flag: [2, 2], hWalls: [[1, 2]], vWalls: [[2, 1]] };
    const { watched, playback } = played("p.", sessionOn(boardFrom({ size: 2, left: maze, right: maze })));
    expect([watched, playback]).toEqual([undefined, "paused"]);
  });

  test("F changes the speed of a short solution too, and does not pause it", () => {
    const paces = ["p", "pf", "pff", "pfff"].map((keys) => played(keys).pace);
    expect(paces).toEqual([480, 240, 120, 480].map((milliseconds) => ({ moves: 1, milliseconds })));
    expect(played("pf.").watched.moves).toBe("R");
  });

  test("steps past the end, or while the solver is busy, are not stored up", () => {
    expect(played(`${"n".repeat(20)}rn...`).watched.moves).toBe("R");
    const waiting = played("nnnn", opened(new Disk(), {}, solverAdviser()));
    const advice = { moves: "", route: "RRLULLLRRDLU", lastWinnable: 0 };
    waiting.act({ type: "learn", advice });
    expect(played("....", waiting).watched.moves).toBe("R");
  });

  test("playback goes back from a fall, and a long one can be hurried to its end", () => {
    expect(played("RRURDp.").watched.moves).toBe("RRUR");
    const shuttle = fromCode(read("test/support/45962-moves.txt"));
    const { watched: game, playback, speed } = played(`pfff${".".repeat(50)}`, sessionOn(shuttle));
    expect([speed, playback, statusOfGame(game), game.moves.length]).toEqual([1000, "paused", "won", 45_962]);
    const states = statesAlong(shuttle, game.moves);
    for (const count of [0, 255, 256, 257, 45_961]) expect(stateAfter(game, count)).toEqual(states[count]);
    expect(played("zz", opened(new Disk(), { board: shuttle, linkedMoves: game.moves })).game.state).toEqual(
      states[45_960],
    );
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
          const session = sessionOn(board);
          let remembering = solverAdviser().knowing(adviceOn(board, ""));
          for (const key of keys) {
            const { game } = played(key, session);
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
