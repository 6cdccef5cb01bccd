import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scored } from "../../src/generate/anneal.ts";
import { GRADES, meetsGrade } from "../../src/generate/difficulty.ts";
import { RECORD_CODES, SAMPLE_CODES } from "../../src/generate/known.ts";
import { randomFor } from "../../src/generate/random.ts";
import { SMALLEST_SHUTTLE, shuttle } from "../../src/generate/shuttle.ts";
import {
  check,
  generate,
  generateHardest,
  minimumMoves,
  NotFoundError,
  parse,
  removeClutter,
  solve,
  stringify,
} from "../../src/index.ts";
import { mapGrids, placesFor } from "../../src/puzzle/board.ts";
import { HOLE } from "../../src/puzzle/constants.ts";
import { obstaclesOf, withoutObstacles } from "../../src/puzzle/obstacles.ts";
import { startingFrom } from "../../src/puzzle/playthrough.ts";
import { toBoard } from "../../src/puzzle/puzzle.ts";
import { hasObstacleAt, redrawn, turned } from "../../src/puzzle/reshape.ts";
import { hasFallen } from "../../src/puzzle/rules.ts";
import { outcomeOf } from "../../src/search/solver.ts";
import { farthestStart } from "../../src/search/state-distances.ts";
import { doublemaze, node, startDoublemaze } from "../support/command.js";
import { ROOT, read, SAMPLE, scratchFolder } from "../support/files.js";
import { plainRoute } from "../support/plain-search.js";
import { puzzles, smallPuzzles } from "../support/puzzles.js";

const scratch = scratchFolder();

test("the flood finds the farthest start that the plain search finds", () => {
  const agrees = (puzzle) => {
    const board = toBoard(puzzle);
    const starts = (grid) => placesFor(grid.size, HOLE).filter((tile) => tile !== grid.flag && !hasFallen(grid, tile));
    const lengthFrom = (state) => plainRoute(startingFrom(board, state))?.length ?? 0;
    const lengths = starts(board.left).flatMap((left) =>
      starts(board.right).map((right) => lengthFrom({ left, right })),
    );
    const { depth, start } = farthestStart(board, Infinity, 0);
    expect([depth, lengthFrom(start)]).toEqual([Math.max(0, ...lengths), depth]);
  };
  fc.assert(fc.property(puzzles(fc.integer({ min: 1, max: 4 })), agrees));
});

test("turning a board, or padding it with holes, changes no answer", () => {
  const padded = (grid) => {
    const isPresent = (obstacle, x, y) =>
      (obstacle === HOLE && Math.max(x, y) > grid.size) || hasObstacleAt(grid, obstacle, x, y);
    return redrawn(grid, grid.size + 2, isPresent, (cell) => cell);
  };
  const isUnchanged = (puzzle) => {
    const board = toBoard(puzzle);
    for (const change of [turned, padded]) expect(outcomeOf(mapGrids(board, change))).toBe(outcomeOf(board));
  };
  fc.assert(fc.property(smallPuzzles, isUnchanged));
});

test("no two seeds give the same stream", () => {
  // 27197 and 41289 once did, and so would about ten pairs of these under any mixing of 32 bits that is not one-to-one.
  const opening = (random) => `${random.below(2 ** 30)} ${random.below(2 ** 30)}`;
  const seeds = Array.from({ length: 300_000 }, (_, seed) => seed);
  expect(new Set(seeds.map((seed) => opening(randomFor(seed, 0)))).size).toBe(seeds.length);
  expect(generate({ seed: 27197 })).not.toEqual(generate({ seed: 41289 }));
});

describe("to order", () => {
  test.each([
    { size: 7, minMoves: 40, maxMoves: 45 },
    { size: 30, minMoves: 3, maxMoves: 3 },
    { size: 9, style: "labyrinth", minMoves: 50, maxMoves: 60 },
    { size: 4, minMoves: 65, maxMoves: 66 },
    { size: 30, minMoves: 20_000, maxMoves: 20_010 },
    { size: 128, minMoves: 100_000, maxMoves: 100_000 },
  ])("%j", (options) => {
    const made = generate({ ...options, count: 3, seed: 1 });
    if (options.size <= 30) expect(check(stringify(made), { strict: true })).toEqual([]);
    expect(new Set(made.map(({ left }) => String(left.hWalls))).size).toBe(3);
    for (const length of made.map((puzzle) => minimumMoves(puzzle))) {
      expect(length).toBeGreaterThanOrEqual(options.minMoves);
      expect(length).toBeLessThanOrEqual(options.maxMoves);
    }
  });

  test("an exact length is met where the track's ball would start on its flag, and at the shuttle's full length", () => {
    const board = shuttle(12);
    const { length } = scored(board);
    const awkward = Array.from({ length: length - 300 }, (_, extra) => 300 + extra).filter(
      (moves) => scored(board, moves).length < moves,
    );
    expect(awkward).not.toEqual([]);
    for (const moves of [...awkward.slice(0, 5), length]) {
      expect(minimumMoves(generate({ size: 12, minMoves: moves, maxMoves: moves, seed: 1 })[0])).toBe(moves);
    }
  });

  test.each([
    [{ difficulty: "expert" }, 35, 60],
    [{ difficulty: "hard" }, 20, 34],
    [{ difficulty: "easy" }, 6, 11],
    [{ size: 8, minMoves: 40, maxMoves: 70 }, 40, 70],
  ])("%j spreads over its range", (options, least, most) => {
    const thirds = [0, 0, 0];
    for (const puzzle of generate({ ...options, count: 30, seed: 1 })) {
      thirds[Math.floor((3 * (minimumMoves(puzzle) - least)) / (most - least + 1))]++;
    }
    expect(Math.min(...thirds)).toBeGreaterThanOrEqual(4);
  });

  test("unsolvable means never together", () => {
    expect(new Set(generate({ unsolvable: true, count: 20, seed: 1 }).map((puzzle) => solve(puzzle).reason))).toEqual(
      new Set(["never-together"]),
    );
  });

  test("densities are kept, and a labyrinth is a tree", () => {
    const [{ left }] = generate({ size: 30, walls: 0.1, holes: 0, seed: 1 });
    expect([left.holes.length, Math.round((10 * left.hWalls.length) / 930)]).toEqual([0, 1]);
    const [{ right }] = generate({ size: 10, style: "labyrinth", seed: 1 });
    expect(right.hWalls.length + right.vWalls.length).toBe(2 * 10 * 11 - 99);
  });

  test("a seed gives the same bytes on any threads, and in the library", () => {
    const made = (jobs) =>
      doublemaze(["generate", "--difficulty", "hard", "--count", "40", "--seed", "7", "--jobs", jobs]).stdout;
    const expected = stringify(generate({ difficulty: "hard", count: 40, seed: 7 }));
    expect([made("1"), made("3")]).toEqual([expected, expected]);
  });

  test("a seed that was chosen is reported, and repeats the run", () => {
    const { stdout, stderr } = doublemaze(["generate"]);
    expect(doublemaze(["generate", "--seed", /^seed: (\d+)/.exec(stderr)[1]])).toEqual({
      status: 0,
      stdout,
      stderr: "",
    });
  });

  test("an impossible request ends with the best found", () => {
    const { status, stdout } = doublemaze(["generate", "--size", "2", "--min-moves", "99"]);
    expect([status, minimumMoves(parse(stdout)[0])]).toEqual([1, 10]);
    expect(() => generate({ size: 1, unsolvable: true })).toThrow(NotFoundError);
  });

  test.each([
    "--min-moves 9 --max-moves 3",
    "--unsolvable --min-moves 3",
    "--time 1",
    "--hardest --count 2",
    "--walls 2",
    "--size 31 --difficulty easy",
  ])("%s is refused", (args) => {
    expect(doublemaze(["generate", ...args.split(" ")])).toMatchObject({ status: 2, stdout: "" });
  });
});

test.each(Object.keys(GRADES))("%s levels make the grade, and every obstacle in them matters", (difficulty) => {
  for (const board of generate({ difficulty, count: 5, seed: 1 }).map(toBoard)) {
    const length = outcomeOf(board);
    expect(length).toBeGreaterThanOrEqual(GRADES[difficulty].length);
    expect(length).toBeLessThanOrEqual(GRADES[difficulty].longest);
    expect(meetsGrade(board, difficulty)).toBe(true);
    for (const obstacle of obstaclesOf(board)) expect(outcomeOf(withoutObstacles(board, [obstacle]))).not.toBe(length);
  }
});

describe("the hardest", () => {
  // Seven widths of gates meet six kinds of track, so 42 sizes in a row hold every pairing.
  test("the shuttle is long at every size", () => {
    for (let size = SMALLEST_SHUTTLE; size < 12 + 42; size++) {
      expect(scored(shuttle(size)).length, `size ${size}`).toBeGreaterThan((size - 3) ** 4 / 9);
    }
  });

  test("the shortest run gives the shuttle at full size, and a puzzle at a size too small for one", () => {
    const puzzle = generateHardest({ size: 30, time: 0.001, seed: 1 });
    expect(check(stringify(puzzle), { strict: true })).toEqual([]);
    expect(plainRoute(toBoard(puzzle)).length).toBeGreaterThan(65_535);
    expect(minimumMoves(generateHardest({ size: 5, time: 0.001, seed: 1 }))).toBeGreaterThan(10);
  });

  test("an effort lengthens the shuttle, and repeats on any threads", () => {
    const puzzle = generateHardest({ size: 12, effort: 1, seed: 3 });
    expect(minimumMoves(puzzle)).toBeGreaterThan(scored(shuttle(12)).length);
    expect(doublemaze("generate --hardest --size 12 --effort 1 --seed 3 --jobs 2".split(" ")).stdout).toBe(
      stringify(puzzle),
    );
  });

  test("Ctrl-C prints the best so far", async () => {
    const { child, until, ended } = startDoublemaze("generate --hardest --size 12 --time 1000".split(" "));
    await until(/seed/, "stderr");
    await new Promise((resolve) => setTimeout(resolve, 1000));
    child.kill("SIGINT");
    const [puzzle] = parse((await ended).stdout);
    expect(puzzle.size).toBe(12);
    expect(minimumMoves(puzzle)).toBeGreaterThan(20);
  });

  test.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30])("the record at size %i re-solves", (size) => {
    const text = read(`examples/hardest/size-${size}.inp`);
    expect(check(text, { strict: true })).toEqual([]);
    expect(parse(RECORD_CODES[size])).toMatchObject([{ size }]);
    expect(parse(RECORD_CODES[size])).toEqual(parse(text));
    expect(`${plainRoute(toBoard(parse(text)[0])).length}\n`).toBe(read(`examples/hardest/size-${size}.cor`));
    expect(doublemaze([], text).stdout).toBe(read(`examples/hardest/size-${size}.cor`));
  });

  test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])("every obstacle of the record at size %i matters", (size) => {
    const board = toBoard(parse(RECORD_CODES[size])[0]);
    const length = outcomeOf(board);
    expect(obstaclesOf(board).filter((obstacle) => outcomeOf(withoutObstacles(board, [obstacle])) === length)).toEqual(
      [],
    );
  });

  test("the records script takes a longer puzzle only, and renews the code and the table", () => {
    const cwd = join(scratch, "records");
    const paths = [
      "examples/hardest/size-3.inp",
      "examples/hardest/size-3.cor",
      "src/generate/known.ts",
      "docs/generate.md",
    ];
    for (const path of ["examples/hardest", ...paths]) cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
    const offer = (puzzle) => {
      writeFileSync(join(cwd, "offer.inp"), stringify(puzzle));
      expect(node([join(ROOT, "scripts/records.mjs"), "--from", "offer.inp"], "", { cwd }).status).toBe(0);
      return paths.map((path) => readFileSync(join(cwd, path), "utf8"));
    };
    const [short, longer] = [5, 6].map((moves) => generate({ size: 3, minMoves: moves, maxMoves: moves, seed: 1 })[0]);
    const current = paths.map((path) => read(path));
    expect(offer(longer)).toEqual(current);

    writeFileSync(join(cwd, paths[0]), stringify(short));
    const [input, answer, codes, page] = offer(longer);
    expect([input, answer]).toEqual([stringify(removeClutter(longer)), "6\n"]);
    expect(codes).toContain(stringify(parse(input), "code").trim());
    expect(page).toMatch(/^\| Moves \| 10 +\| 6 +\|/m);
  });
});

test("the suite is strict, right and complete, and overwrites nothing unasked", () => {
  const folder = join(scratch, "suite");
  const file = (name) => readFileSync(join(folder, name), "utf8");
  expect(doublemaze(["generate", "--suite", folder, "--seed", "1"]).status).toBe(0);
  const inputs = readdirSync(folder).filter((name) => name.endsWith(".inp"));
  const answers = inputs.map((name) => file(name.replace(".inp", ".cor")));
  // Users' scripts name these files, so none may be renamed or renumbered.
  expect(inputs.join(" ").replaceAll(".inp", "")).toBe(
    "01-empty-lists 02-one-move 03-wall-stops-one-ball 04-open-edges 05-walls-at-size-plus-one 06-around-a-hole " +
      "07-fall-on-the-last-move 08-hole-behind-a-wall 09-passing-over-a-flag 10-oops-left-ball-shut-in " +
      "11-oops-right-ball-shut-in 12-oops-never-together 13-sample 14-many-small 15-state-left-over " +
      "16-two-digit-numbers 17-answer-past-255 18-answer-past-1000 19-size-30-edges 20-size-30-long-lines " +
      "21-size-30-longest 22-size-30-slowest 23-answer-past-32767 24-answer-past-65535 25-size-30-rooms 26-size-30-winding",
  );
  for (const [index, name] of inputs.entries()) {
    expect(check(file(name), { strict: true })).toEqual([]);
    expect(file(name)).toMatch(/\d\n\n$/);
    expect(
      parse(file(name))
        .map((puzzle) => `${plainRoute(toBoard(puzzle))?.length ?? "OOPS"}\n`)
        .join(""),
    ).toBe(answers[index]);
  }
  const answerOf = (part) => Number(answers[inputs.findIndex((name) => name.includes(part))]);
  for (const bound of [255, 1000, 32767, 65535]) expect(answerOf(`past-${bound}`)).toBeGreaterThan(bound);

  writeFileSync(join(folder, inputs[3]), "mine");
  expect([doublemaze(["generate", "--suite", folder]).status, file(inputs[3])]).toEqual([2, "mine"]);
  expect(doublemaze(["generate", "--suite", folder, "--force"]).status).toBe(0);
  expect(file(inputs[3])).toMatch(/^SIZE/);
});

test("the campaign re-solves, rises, and holds the statement's sample", () => {
  const levels = JSON.parse(read("web/levels/campaign.json"));
  const lengths = levels.map(({ code }) => plainRoute(toBoard(parse(code)[0])).length);
  expect(lengths).toEqual(levels.map(({ length }) => length));
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  expect([new Set(levels.map(({ code }) => code)).size, lengths[0], lengths[59]]).toEqual([60, 3, 60]);
  expect(levels.find(({ code }) => code === SAMPLE_CODES[0]).tip).toContain("Jordi Petit");
  expect(stringify(parse(SAMPLE_CODES.join("\n")))).toBe(SAMPLE);
});
