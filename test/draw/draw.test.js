import { expect, test } from "vitest";
import { layOutTrail } from "../../src/draw/trail.ts";
import { drawSvg, drawText, parse } from "../../src/index.ts";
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
