// Packs of levels: their titles through each command, and joining, sorting and thinning them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "../../src/index.ts";
import { mapGrids } from "../../src/puzzle/board.ts";
import { toBoard } from "../../src/puzzle/puzzle.ts";
import { canonicalForm, turned } from "../../src/puzzle/reshape.ts";
import { doublemaze } from "../support/command.js";
import { SAMPLE, scratchFolder } from "../support/files.js";
import { smallPuzzles } from "../support/puzzles.js";
import { sample } from "../support/reading.js";

const folder = scratchFolder();
const [long, short] = sample;
const stuck = { size: 2, left: { ball: [1, 1], flag: [2, 1] }, right: { ball: [1, 1], flag: [1, 2] } };
const pack = (puzzles) =>
  stringify(
    Object.entries(puzzles).map(([title, puzzle]) => ({ ...puzzle, title })),
    "code",
  );

/** Mirrored in the diagonal, with the mazes swapped. */
function transposed({ size, left, right }) {
  const flip = ([x, y]) => [y, x];
  const maze = ({ holes, hWalls, vWalls, ball, flag }) => ({
    holes: holes.map(flip),
    hWalls: vWalls.map(flip),
    vWalls: hWalls.map(flip),
    ball: flip(ball),
    flag: flip(flag),
  });
  return { size, left: maze(right), right: maze(left) };
}

test("convert keeps titles, or says that the format cannot", () => {
  const text = pack({ One: long, "Level #2": short });
  expect(doublemaze(["convert", "--to", "code"], doublemaze(["convert", "--to", "json"], text).stdout).stdout).toBe(
    text,
  );
  expect(doublemaze(["convert", "--to", "judge"], text)).toEqual({
    status: 0,
    stdout: SAMPLE,
    stderr: expect.stringContaining("Left out 2 titles"),
  });
});

test("show and analyze print the title", () => {
  const text = pack({ "A <b>": short });
  expect(doublemaze(["show", "--after", "D"], text).stdout).toMatch(/^A <b>\n/);
  for (const more of [[], ["--steps"]])
    expect(doublemaze(["show", "--svg", ...more], text).stdout).toContain(">A &#60;b&#62;</text>");
  expect(doublemaze(["analyze"], text).stdout).toMatch(/ 1 <stdin>: A <b>\n$/);
  expect(JSON.parse(doublemaze(["analyze", "--json"], text).stdout).title).toBe("A <b>");
});

test("convert joins files, keeps the first of equal puzzles, and sorts with the unsolvable last", () => {
  const files = ["first.txt", "second.txt"].map((name) => join(folder, name));
  writeFileSync(files[0], pack({ stuck, long }));
  writeFileSync(files[1], pack({ again: transposed(long), short }));
  const converted = (...flags) => doublemaze(["convert", "--to", "code", ...flags, ...files]);
  expect(converted("--sort", "length").stdout).toBe(pack({ short, long, again: transposed(long), stuck }));
  expect(converted("--unique")).toEqual({
    status: 0,
    stdout: pack({ stuck, long, short }),
    stderr: "Left out 1 repeated puzzle.\n",
  });
});

test("puzzles are equal up to turning, mirroring and swapping, and in no other way", () => {
  const holds = (puzzle) => {
    const form = canonicalForm(toBoard(puzzle));
    expect(canonicalForm(toBoard(transposed(puzzle)))).toBe(form);
    expect(canonicalForm(mapGrids(toBoard(puzzle), turned))).toBe(form);
    const { left } = puzzle;
    if (left.hWalls.length > 0)
      expect(canonicalForm(toBoard({ ...puzzle, left: { ...left, hWalls: left.hWalls.slice(1) } }))).not.toBe(form);
  };
  fc.assert(fc.property(smallPuzzles, holds));
  const board = toBoard(long);
  expect(canonicalForm({ ...board, left: turned(board.left) })).not.toBe(canonicalForm(board));
});
