// The game's and the editor's logic, without a browser.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { fromCode, toCode } from "../../src/formats/code.ts";
import { generate, parse, stringify } from "../../src/index.ts";
import { cellOf, markedCells, SIDES } from "../../src/puzzle/board.ts";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../../src/puzzle/constants.ts";
import { startingFrom, statesAlong } from "../../src/puzzle/playthrough.ts";
import { isLost } from "../../src/puzzle/rules.ts";
import { solveBoard } from "../../src/search/solver.ts";
import { following, framingOf, inCells, isInOpening, layOut, pinched } from "../../web/board/camera.ts";
import { Gestures } from "../../web/board/gestures.ts";
import { adviserFor, solverAdviser } from "../../web/search/advisers.ts";
import { Searcher } from "../../web/search/searcher.ts";
import { Stroke } from "../../web/state/edits.ts";
import { counts, openGame, stateAfter, statusOfGame } from "../../web/state/game.ts";
import { describeRows } from "../../web/state/narration.ts";
import { describeCut, withSize } from "../../web/state/resizing.ts";
import { advance, openSession } from "../../web/state/session.ts";
import { keyName } from "../../web/ui/shortcuts.ts";
import { read, SAMPLE } from "../support/files.js";

const boardFrom = (puzzle) => fromCode(stringify(puzzle, "code"));
const sample = boardFrom(parse(SAMPLE)[0]);
const boards = fc
  .tuple(fc.integer({ min: 3, max: 7 }), fc.nat())
  .map(([size, seed]) => boardFrom(generate({ size, seed })));
const ACTIONS = {
  n: { type: "step" },
  p: { type: "watch" },
  f: { type: "faster" },
  z: { type: "undo" },
  y: { type: "redo" },
  r: { type: "rewind", to: 0 },
  ".": { type: "beat" },
};
const sessionOn = (board, moves = "", isOwn = true) => openSession(openGame(board, moves, isOwn), adviserFor(board));
const played = (keys, session = sessionOn(sample)) =>
  [...keys].reduce((now, letter) => advance(now, ACTIONS[letter] ?? { type: "move", letter }), session);

describe("a session", () => {
  test.each([
    ["RRn", false],
    ["RRnz", true],
    ["RRnzLULLLRRDLU", true],
    ["RRnzy", false],
    ["RRnU", false],
    ["RRnUzzL", true],
    ["RRnzzzRRy", false],
    [`p${".".repeat(12)}r${"y".repeat(12)}`, false],
    ["nnrRy", true],
  ])("after %s, whether the game counts is %s", (keys, expected) => {
    expect(counts(played(keys).game)).toBe(expected);
  });

  test("a link's moves do not count until the player starts over", () => {
    const linked = sessionOn(sample, "RRL", false);
    expect(["", "U", "rR"].map((keys) => counts(played(keys, linked).game))).toEqual([false, false, true]);
  });

  test("steps past the end, or while the solver is busy, are not stored up", () => {
    expect(played(`${"n".repeat(20)}rn...`).game.moves).toBe("R");
    const waiting = played("nnnn", openSession(openGame(sample, ""), solverAdviser()));
    const advice = { moves: "", route: "RRLULLLRRDLU", lastWinnable: 0 };
    expect(played("....", advance(waiting, { type: "learn", advice })).game.moves).toBe("R");
  });

  test("playback goes back from a fall, and a long one can be hurried to its end", () => {
    expect(played("RRURDp.").game.moves).toBe("RRUR");
    const shuttle = fromCode(read("test/support/45962-moves.txt"));
    const { game, playback, speed } = played(`pfff${".".repeat(50)}`, sessionOn(shuttle));
    expect([speed, playback, statusOfGame(game), game.moves.length]).toEqual([1000, "off", "won", 45_962]);
    const states = statesAlong(shuttle, game.moves);
    for (const count of [0, 255, 256, 257, 45_961]) expect(stateAfter(game, count)).toEqual(states[count]);
    expect(played("zz", { ...sessionOn(shuttle), game }).game.state).toEqual(states[45_960]);
  });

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
        fc.array(fc.constantFrom(..."DLRUDLRUnnnzzyr"), { minLength: 25, maxLength: 25 }),
        (board, keys) => {
          let session = sessionOn(board);
          let remembering = solverAdviser().knowing(adviceOn(board, ""));
          for (const key of keys) {
            session = played(key, session);
            const { game } = session;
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

  test("the solver is not asked again along its route, nor within a dead end", () => {
    const adviser = solverAdviser()
      .knowing({ moves: "", route: "RRLULLLRRDLU", lastWinnable: 0 })
      .knowing({ moves: "L", route: null, lastWinnable: 0 });
    const questions = ["RRL", "LRL", "RL"].map((moves) => adviser.questionAbout(openGame(sample, moves)));
    expect(questions).toEqual([undefined, undefined, "RL"]);
  });
});

describe("editing", () => {
  const open = { ball: [1, 1], flag: [3, 3], holes: [[2, 1]] };
  const board = boardFrom({ size: 4, left: open, right: open });
  const drawn = (tool, from, ...points) => {
    const stroke = new Stroke(board, "left", tool, from);
    for (const point of points) stroke.moveTo(point);
    return stroke.finish().left;
  };

  test.each(["wall", "hole", "ball", "flag"])(
    "with the %s tool, a drag carries a ball or a flag, over holes",
    (tool) => {
      expect(drawn(tool, [0.5, 0.5], [3.5, 0.5])).toEqual({ ...board.left, ball: board.left.ball + 3 });
      expect(drawn(tool, [2.5, 2.5], [1.5, 2.5])).toEqual({ ...board.left, flag: board.left.flag - 1 });
    },
  );

  test("a tap puts a piece on the other, and a drag along a line draws that line alone", () => {
    expect(cellOf(4, drawn("ball", [2.5, 2.5]).ball)).toEqual([3, 3]);
    const grid = drawn("wall", [0.5, 3], [2.5, 3]);
    expect([markedCells(grid, WALL_ABOVE).join(" "), markedCells(grid, WALL_LEFT)]).toEqual(["1,4 2,4 3,4", []]);
  });

  test("any sizes in turn, and then the first again, give the board back", () => {
    fc.assert(
      fc.property(boards, fc.array(fc.integer({ min: 1, max: 9 })), (first, sizes) => {
        const last = [...sizes, first.size].reduce(withSize, { board: first, uncut: first });
        expect(toCode(last.board)).toBe(toCode(first));
      }),
    );
  });

  test("an edit at a smaller size stays when the rest comes back, and the cut is told", () => {
    const small = withSize({ board: sample, uncut: sample }, 3);
    expect(describeCut(sample, small.board)).toMatch(/^Cut off \d+ walls and \d+ holes/);
    const edited = new Stroke(small.board, "left", "hole", [0.5, 0.5]).finish();
    const { left } = withSize({ ...small, board: edited }, 6).board;
    expect(markedCells(left, HOLE)).toEqual([[1, 1], ...markedCells(sample.left, HOLE)]);
  });
});

describe("gestures", () => {
  /** Each event is "TYPE POINTER BUTTONS X". Pointer 1 is the primary one. */
  function heardFrom(...events) {
    const heard = [];
    const hear = (word) => () => heard.at(-1) === word || heard.push(word);
    const drag = { move: hear("move"), end: hear("end"), cancel: hear("cancel") };
    const gestures = new Gestures({ startDrag: () => drag, pinch: (_anchor, _from, _to, scale) => heard.push(scale) });
    for (const [type, id, buttons, x] of events.map((event) => event.split(" ")))
      gestures[type]({ pointerId: +id, isPrimary: id === "1", buttons: +buttons, clientX: +x, clientY: 0 });
    return heard;
  }

  test.each([
    ["a drag", ["down 1 1 0", "move 1 1 50", "up 1 0 50"], ["move", "end"]],
    ["a right click", ["down 1 2 0", "move 1 0 50"], []],
    ["a release that was never reported", ["down 1 1 0", "move 1 0 50", "move 1 1 90"], ["cancel"]],
    [
      "a pinch",
      ["down 1 1 0", "down 2 1 50", "move 2 1 100", "up 2 0 100", "move 1 1 9", "up 1 0 9"],
      ["cancel", 2, 1],
    ],
    ["a finger beside one that is elsewhere", ["down 2 1 0", "move 2 1 50", "up 2 0 50"], []],
  ])("%s", (_, events, expected) => {
    expect(heardFrom(...events)).toEqual(expected);
  });
});

describe("the camera", () => {
  const start = { centres: { left: [0.5, 0.5], right: [0.5, 0.5] } };

  test("in any room and at any zoom, both trays fit, and the followed cell is in view", () => {
    const length = fc.integer({ min: 280, max: 2000 });
    const share = fc.double({ min: 0, max: 0.999, noNaN: true });
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 128 }),
        fc.tuple(length, length),
        fc.option(fc.nat(80), { nil: undefined }),
        fc.tuple(share, share),
        (size, room, cell, shares) => {
          const layout = layOut(size, room);
          const point = shares.map((each) => Math.floor(each * size) + 0.5);
          for (const side of SIDES) {
            const framing = framingOf(layout, following(layout, { ...start, cell }, side, point), side);
            const corner = inCells(framing, [0, 0]);
            expect(
              isInOpening(
                framing,
                point.map((value, axis) => (value - corner[axis]) * framing.cell),
              ),
            ).toBe(true);
            for (const axis of [0, 1]) {
              expect(framing.trayCorner[axis]).toBeGreaterThan(-0.01);
              expect(framing.trayCorner[axis] + framing.tray[axis]).toBeLessThan(room[axis] + 0.01);
            }
          }
        },
      ),
    );
  });

  test("a pinch keeps the same cell between the fingers", () => {
    const layout = layOut(30, [350, 400]);
    const next = framingOf(layout, pinched(layout, start, "left", [200, 120], [180, 100], 2), "left");
    const held = inCells(framingOf(layout, start, "left"), [200, 120]);
    expect([next.cell, ...inCells(next, [180, 100])]).toEqual([40, ...held.map((value) => expect.closeTo(value))]);
  });
});

test("an unwanted job is ended or never begun, and a failed worker is replaced", async () => {
  const workers = [];
  const searcher = new Searcher(() => {
    const worker = {
      terminate: vi.fn(),
      postMessage({ input }) {
        if (input === "broken") worker.onerror();
        else if (input !== "endless") worker.onmessage({ data: { output: input } });
      },
    };
    return workers[workers.push(worker) - 1];
  });
  const owner = new AbortController();
  const results = Promise.allSettled([
    searcher.run("answer", "endless", owner.signal),
    searcher.run("answer", "queued", owner.signal),
    searcher.run("answer", "broken"),
    searcher.run("answer", "wanted"),
  ]);
  setTimeout(() => owner.abort());
  const [, queued, broken, wanted] = await results;
  expect([queued.status, broken.reason.message, wanted.value]).toEqual([
    "rejected",
    "The solver could not be loaded.",
    "wanted",
  ]);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1, 0]);
});

test.each([
  [{ key: "ц", code: "KeyW" }, "w"],
  [{ key: "Я", code: "KeyZ", ctrlKey: true, shiftKey: true }, "y"],
  [{ key: "z", code: "KeyW" }, "z"],
  [{ key: "r", code: "KeyR", ctrlKey: true }, ""],
])("the key %o is named %j", (event, name) => {
  expect(keyName(event)).toBe(name);
});

test("a maze in words", () => {
  const maze = {
    ball: [1, 1],
    flag: [1, 2],
    holes: [
      [2, 1],
      [3, 1],
    ],
    hWalls: [[2, 4]],
    vWalls: [
      [1, 3],
      [4, 3],
    ],
  };
  expect(describeRows(boardFrom({ size: 3, left: maze, right: maze }).left)).toEqual([
    "Row 1: holes in columns 2 to 3.",
    "Row 2: floor only.",
    "Row 3: walls left of column 1; a wall right of column 3; walls below column 2.",
  ]);
});
