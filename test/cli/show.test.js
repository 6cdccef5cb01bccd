// Positions, sheets of frames, and routes too long to print or draw whole.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { drawSvg, drawText, parse, replay, solve, stringify } from "../../src/index.ts";
import { doublemaze } from "../support/command.js";
import { read, SAMPLE, scratchFolder } from "../support/files.js";
import { openBoard, SHUTTLE } from "../support/long-routes.js";

const [sample] = parse(SAMPLE);
const show = (args, input = SAMPLE) => doublemaze(["show", ...args.split(" ")], input, { env: {} });
const captionsOf = (svg) => [...svg.matchAll(/>([^<]*[a-z][^<]*)<\/text>/g)].map(([, text]) => text);

describe("--after", () => {
  const moved = { size: 6, left: { ...sample.left, ball: [4, 5] }, right: { ...sample.right, ball: [5, 4] } };

  test("draws the statement's position, and the way on", () => {
    const { stdout } = show("--after RRU");
    const ending = `After 3 moves: RRU\nShortest solution from there: 12 moves\n${solve(moved).moves}\n`;
    expect(stdout.slice(0, drawText(moved).length)).toBe(drawText(moved));
    expect(stdout.slice(-ending.length)).toBe(ending);
  });

  test("stops at a fall or the win", () => {
    const { status, stdout, stderr } = show("--after RRURDLL --ascii");
    expect([status, stderr]).toEqual([0, "The game ended with 2 moves not played.\n"]);
    expect(stdout).toMatch(/#X#.*X fallen.*Lost on move 5 \(D\): the right ball fell into the hole at 6,5\n$/s);
    expect(show("--after DDRR --puzzle 2").stdout).toMatch(/Won in 4 moves\n$/);
    expect(show("--after RRX")).toMatchObject({ status: 2, stdout: "" });
  });

  test.each([
    ["U", 2, "  . X .   ."],
    ["L", 3, "1 X"],
    ["RR", 3, "1         X"],
    ["DD", 6, "  . X .   ."],
  ])("%s leaves the board by an edge that shows it", (moves, line, start) => {
    const lines = show(`--ascii --after ${moves}`, stringify(openBoard(2))).stdout.split("\n");
    expect(lines[line].slice(0, start.length)).toBe(start);
  });
});

describe("the sheet", () => {
  test("numbers every move", () => {
    const titles = ["Start", "Move 1: D", "Move 2: D", "Move 3: R", "Move 4: R, won"];
    expect(captionsOf(show("--svg --steps --puzzle 2").stdout)).toEqual(["Shortest solution: 4 moves", ...titles]);
  });

  test("begins with the moves of --after", () => {
    const titles = ["Start", "Move 1: R", "Move 2: D", "Move 3: D", "Move 4: R, won"];
    expect(captionsOf(show("--svg --steps --puzzle 2 --after R").stdout).slice(2)).toEqual(titles);
  });

  test("of a puzzle with no solution has the start and the reason", () => {
    const stuck = { ...openBoard(2), left: { ball: [1, 1], flag: [1, 2] } };
    expect(captionsOf(show("--svg --steps", stringify(stuck)).stdout)).toEqual([
      expect.stringMatching(/^No solution/),
      "Start",
    ]);
  });

  test("names its mazes apart from another sheet's", () => {
    const [first, second] = [1, 2].map((k) => show(`--svg --steps --puzzle ${k}`).stdout.match(/ id="(.*?)"/)[1]);
    expect(first).not.toBe(second);
  });
});

test.each([
  ["positions.svg", "--svg --after RR"],
  ["fall.svg", "--svg --steps --after RRURD"],
])("docs/%s is what the product draws", (name, args) => {
  expect(show(args).stdout).toBe(read(`docs/${name}`));
});

describe("a route of over 100,000 moves", () => {
  const puzzle = SHUTTLE;
  const input = stringify(puzzle);
  const { moves, length } = solve(puzzle);
  const folder = scratchFolder();

  test("is printed by its ends", () => {
    const { stdout } = show("--steps", input);
    const numbers = [...stdout.matchAll(/^Move (\d+) of/gm)].map(([, number]) => Number(number));
    expect(numbers).toEqual([1, 2, 3, 4, 5, ...[4, 3, 2, 1, 0].map((back) => length - back)]);
    expect(stdout.match(/moves left out/g)).toHaveLength(2);
    expect(stdout.split("Move ").at(-1).match(/●⚑/g)).toHaveLength(2);
  });

  test("is drawn in part, and the picture says so", () => {
    const picture = drawSvg(puzzle, { solution: true });
    const sheet = show("--svg --steps", input).stdout;
    expect(captionsOf(picture)[1]).toMatch(/^Too long to draw whole: the first \d{3} moves/);
    expect(captionsOf(sheet)).toContain(`${(length - 10).toLocaleString("en")} moves left out`);
    expect(Math.max(picture.length, sheet.length)).toBeLessThan(400_000);
  });

  test("is replayed from standard input", () => {
    const path = join(folder, "long.inp");
    writeFileSync(path, input);
    expect(doublemaze(["replay", "-", path], `${moves}\n`)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/the best possible/),
    });
    expect(doublemaze(["show", "--after", "-", path], moves.slice(0, -3)).stdout).toMatch(/from there: 3 moves/);
  });

  test("is replayed by the library, with every position", () => {
    const { status, positions } = replay(puzzle, moves);
    expect(length).toBeGreaterThan(100_000);
    expect([status, positions.length, positions.at(-1).status]).toEqual(["won", length + 1, "won"]);
    expect(positions.slice(0, 501)).toEqual(replay(puzzle, moves.slice(0, 500)).positions);
  });
});

describe("the limits of a drawing", () => {
  /** The balls step down and up, in a puzzle with no solution to add more moves. */
  const shownAfter = (size, count, ...flags) => {
    const maze = { ball: [1, 1], flag: [size, size] };
    const moves = "DU".repeat(count).slice(0, count);
    return doublemaze(
      ["show", "--after", moves, ...flags],
      JSON.stringify({ size, left: maze, right: { ...maze, flag: [2, 1] } }),
    ).stdout;
  };

  test.each([
    [3, 1000, []],
    [30, 444, []],
    [3, 100, ["--svg"]],
    [30, 66, ["--svg"]],
  ])("at size %i, --steps draws %i moves whole with %j", (size, most, flags) => {
    expect(shownAfter(size, most, "--steps", ...flags)).not.toContain("left out");
    expect(shownAfter(size, most + 1, "--steps", ...flags)).toContain("left out");
  });

  test("the moves of --after are spelt out up to 24", () => {
    expect(shownAfter(3, 24)).toContain("After 24 moves: ");
    expect(shownAfter(3, 25)).not.toContain("After 25 moves: ");
  });

  test("a picture spells a route of up to 48 moves, and numbers the steps of one of up to 99", () => {
    const picture = (length) => {
      const maze = { ball: [1, 1], flag: [length + 1, 1] };
      return doublemaze(["show", "--svg", "--solution"], JSON.stringify({ size: length + 1, left: maze, right: maze }))
        .stdout;
    };
    expect(picture(48)).toContain("R\u200aR");
    expect(picture(49)).not.toContain("R\u200aR");
    expect(picture(99)).toContain('fill="#fff">1<');
    expect(picture(100)).not.toContain('fill="#fff">1<');
  });
});
