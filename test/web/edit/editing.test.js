// The editor's changes to a board.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fromCode, toCode } from "../../../src/formats/code.ts";
import { madeHarder } from "../../../src/generate/lengthen.ts";
import { cellOf, cellsWith, SIDES, tileAt } from "../../../src/puzzle/board.ts";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../../../src/puzzle/constants.ts";
import { startOf } from "../../../src/puzzle/rules.ts";
import { outcomeOf } from "../../../src/search/solver.ts";
import { describeChanges, describeCut } from "../../../web/edit/changes.ts";
import { blankBoard } from "../../../web/edit/draft-editor.ts";
import { applyEdit, Stroke, toggle } from "../../../web/edit/edits.ts";
import { withSize } from "../../../web/edit/resizing.ts";
import { describeRows } from "../../../web/state/narration.ts";
import { boardFrom, boards, sample } from "../fixtures.js";

const EVERYWHERE = [
  [-Infinity, -Infinity],
  [Infinity, Infinity],
];

describe("editing", () => {
  const open = { ball: [1, 1], flag: [3, 3], holes: [[2, 1]] };
  const board = boardFrom({ size: 4, left: open, right: open });
  const wallsOf = (grid) => [WALL_ABOVE, WALL_LEFT].map((kind) => cellsWith(grid, kind).join(" "));
  const drawn = (...stroke) => drawnOn(board, EVERYWHERE, ...stroke);
  const drawnOn = (base, inView, tool, from, ...points) => {
    const stroke = new Stroke(base, "left", tool, from, inView);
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
    expect([cellsWith(grid, WALL_ABOVE).join(" "), cellsWith(grid, WALL_LEFT)]).toEqual(["1,4 2,4 3,4", []]);
  });

  test("no hole goes under a ball or a flag, and a piece that is put on a hole fills it", () => {
    for (const tile of [board.left.ball, board.left.flag])
      expect(applyEdit(board, "left", toggle(board.left, tile, HOLE))).toBe(board);
    expect(cellsWith(drawn("hole", [0.5, 2.5], [0.5, 0.5]), HOLE).join(" ")).toBe("2,1 1,2 1,3");
    expect(cellsWith(drawn("ball", [1.5, 0.5]), HOLE)).toEqual([]);
  });

  test("a piece that is dropped on a hole stays before it, and an edit that changes nothing is no step", () => {
    expect(drawn("wall", [0.5, 0.5], [1.5, 0.5])).toEqual(board.left);
    expect(applyEdit(board, "left", { piece: "ball", tile: board.left.ball })).toBe(board);
    expect(applyEdit(board, "left", { ...toggle(board.left, tileAt(4, 2, 1), HOLE), isPresent: true })).toBe(board);
  });

  test("any stroke leaves a board that can be saved", () => {
    const point = fc.tuple(fc.integer({ min: -20, max: 90 }), fc.integer({ min: -20, max: 90 }));
    const points = fc.array(
      point.map((each) => each.map((value) => value / 10)),
      { minLength: 1, maxLength: 4 },
    );
    fc.assert(
      fc.property(boards, fc.constantFrom("wall", "hole", "ball", "flag"), points, (base, tool, stroke) => {
        const left = drawnOn(base, EVERYWHERE, tool, ...stroke);
        expect(fromCode(toCode({ ...base, left })).left).toEqual(left);
      }),
    );
  });

  test("from anywhere near a corner, the drag's direction picks the wall", () => {
    const nudges = [-0.2, -0.05, 0, 0.1, 0.2];
    for (const [x, y] of nudges.flatMap((across) => nudges.map((down) => [2 + across, 2 + down]))) {
      const ends = [
        [4, y],
        [0, y],
        [x, 4],
        [x, 0],
      ];
      expect(ends.map((end) => wallsOf(drawn("wall", [x, y], end)))).toEqual([
        ["3,3 4,3", ""],
        ["1,3 2,3", ""],
        ["", "3,3 3,4"],
        ["", "3,1 3,2"],
      ]);
    }
  });

  test("a wobble on a corner picks no wall yet", () => {
    expect(wallsOf(drawn("wall", [2, 2], [2, 2.1], [4, 2]))).toEqual(["3,3 4,3", ""]);
  });

  test("a drag from the border leaves the border, a drag off the board does nothing, and a tap still draws", () => {
    const left = {
      ...open,
      vWalls: [
        [1, 2],
        [1, 3],
      ],
    };
    const walled = boardFrom({ size: 4, left, right: open });
    expect(wallsOf(drawnOn(walled, EVERYWHERE, "wall", [0, 2.1], [2, 2.1]))).toEqual(["1,3 2,3", "1,2 1,3"]);
    expect(drawnOn(walled, EVERYWHERE, "wall", [0, 2.1], [-2, 2.1])).toEqual(walled.left);
    expect(wallsOf(drawn("wall", [2.2, 2]))).toEqual(["3,3", ""]);
  });

  test("only what is in view changes", () => {
    const inView = [EVERYWHERE[0], [1.9, Infinity]];
    expect(cellsWith(drawnOn(board, inView, "hole", [0.5, 3.5], [3.5, 3.5]), HOLE).join(" ")).toBe("2,1 1,4 2,4");
    expect(wallsOf(drawnOn(board, inView, "wall", [0.5, 3], [4, 3]))).toEqual(["1,4 2,4", ""]);
    expect(wallsOf(drawnOn(board, inView, "wall", [1.85, 3.5]))).toEqual(["", ""]);
    expect(cellOf(4, drawnOn(board, inView, "ball", [0.5, 1.5], [3.5, 1.5]).ball)).toEqual([2, 2]);
  });

  test("changes are told in words", () => {
    const left = {
      ...open,
      ball: [1, 2],
      holes: [[4, 4]],
      vWalls: [
        [2, 2],
        [3, 2],
      ],
    };
    expect(describeChanges(board, boardFrom({ size: 4, left, right: open }))).toBe(
      "added 2 walls and 1 hole, removed 1 hole, moved the left ball to 1,2",
    );
  });

  test("any sizes in turn, and then the first again, give the board back", () => {
    fc.assert(
      fc.property(boards, fc.array(fc.integer({ min: 1, max: 9 })), (first, sizes) => {
        const last = [...sizes, first.size].reduce(withSize, { board: first, uncut: first });
        expect(toCode(last.board)).toBe(toCode(first));
      }),
    );
  });

  test("a change of size says which pieces it moved, even if it cut nothing off", () => {
    const board = blankBoard();
    const small = withSize({ board, uncut: board }, 4);
    expect(describeCut(board, small.board)).toMatch(/^Moved the left flag to 4,4, moved the right flag to 4,4\. Undo/);
    expect(describeCut(small.board, withSize(small, 6).board)).toMatch(/right flag to 5,5\.$/);
    expect(describeCut(board, withSize(small, 5).board)).toBe("");
  });

  test("an edit at a smaller size stays when the rest comes back, and the cut is told", () => {
    const small = withSize({ board: sample, uncut: sample }, 3);
    expect(describeCut(sample, small.board)).toMatch(/^Cut off \d+ walls and \d+ holes.* until you reload/);
    const edited = new Stroke(small.board, "left", "hole", [0.5, 0.5], EVERYWHERE).finish();
    const { left } = withSize({ ...small, board: edited }, 6).board;
    expect(cellsWith(left, HOLE)).toEqual([[1, 1], ...cellsWith(sample.left, HOLE)]);
  });
});

describe("making a level harder", () => {
  test.each([
    ["a blank draft", blankBoard(), [8, 9]],
    ["the sample", sample, [15, 16]],
  ])("%s grows by about a quarter, through a few changes that leave its pieces in place", (_, board, lengths) => {
    for (let seed = 1; seed <= 30; seed++) {
      const harder = madeHarder(board, seed);
      expect(lengths).toContain(outcomeOf(harder));
      expect(startOf(fromCode(toCode(harder)))).toEqual(startOf(board));
      const changed = SIDES.flatMap((side) =>
        [...harder[side].tiles].filter((tile, at) => tile !== board[side].tiles[at]),
      );
      expect(changed.length).toBeLessThan(16);
    }
  });

  test("a level with no solution gets one by a move of its balls, and a single cell gets nothing", () => {
    const walledIn = { ball: [1, 1], flag: [3, 3], hWalls: [[1, 2]], vWalls: [[2, 1]] };
    const stuck = boardFrom({ size: 3, left: walledIn, right: walledIn });
    const mended = madeHarder(stuck, 1);
    expect(outcomeOf(mended)).toBeGreaterThan(0);
    expect(describeChanges(stuck, mended)).toMatch(/^moved the left ball to/);
    expect(madeHarder(withSize({ board: stuck, uncut: stuck }, 1).board, 1)).toBeUndefined();
  });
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
