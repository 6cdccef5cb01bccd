import { expect, test } from "vitest";
import { layOutTrail, legiblePart } from "../../src/draw/trail.ts";
import { drawSvg, drawText, parse, replay } from "../../src/index.ts";
import { toBoard } from "../../src/puzzle/puzzle.ts";
import { doublemaze } from "../support/command.js";
import { read, SAMPLE } from "../support/files.js";

const [sample] = parse(SAMPLE);

test("walls, holes and open edges are distinct in plain ASCII", () => {
  const left = { holes: [[2, 1]], hWalls: [[1, 3]], vWalls: [[1, 1]], ball: [1, 1], flag: [2, 2] };
  expect(drawText({ size: 2, left, right: { ball: [2, 1], flag: [2, 1] } }, { ascii: true }).split("\n")).toEqual([
    "  LEFT           RIGHT",
    "    1   2          1   2",
    "  +   .   .      .   .   .",
    "1 | o  ###     1       oF",
    "  +   .   .      .   .   .",
    "2       F      2",
    "  +---+   .      .   .   .",
    "",
  ]);
});

test.each([80, 40, 20])("a drawing fits %i columns and loses no hole", (width) => {
  const text = drawText(sample, { width });
  expect(Math.max(...text.split("\n").map((line) => line.length))).toBeLessThanOrEqual(width);
  expect(text.match(/░░░/g)).toHaveLength(10);
});

test("a route that doubles back takes a new lane each time", () => {
  const { steps } = layOutTrail(3, [6, 7, 6, 6, 7]);
  expect(steps.map(({ move }) => move)).toEqual([1, 2, 4]);
  expect(new Set(steps.map(({ middle }) => String(middle))).size).toBe(3);
});

test("the picture in the README is what the product draws", () => {
  expect(drawSvg(sample, { solution: true })).toBe(read("docs/sample.svg"));
});

test.each(["RRU", "RRURD", "DD"])("the library draws the position after %s as show --after does", (moves) => {
  const from = replay(sample, moves);
  const shown = (...flags) => doublemaze(["show", "--after", moves, ...flags], SAMPLE, { env: {} }).stdout;
  const shapesOf = (svg) => svg.match(/<(?:g|polyline) .*/g);
  expect(shown()).toContain(drawText(sample, { from }));
  expect(shapesOf(drawSvg(sample, { from, solution: true }))).toEqual(shapesOf(shown("--svg", "--solution")));
});

test("of a route that never crowds, at most 2,000 moves are drawn", () => {
  const maze = { ball: [1, 1], flag: [60, 60] };
  const rows = `${"R".repeat(59)}D${"L".repeat(59)}D`.repeat(25);
  expect(legiblePart(toBoard({ size: 60, left: maze, right: maze }), rows)).toBe(rows.slice(0, 2000));
});
