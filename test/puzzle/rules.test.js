import { describe, expect, test } from "vitest";
import { createPuzzle, minimumMoves, move, parse, replay, solve } from "../../src/index.ts";
import { read, SAMPLE } from "../support/files.js";

const [first, second] = parse(SAMPLE);
const maze = (more) => ({ ball: [1, 1], flag: [3, 1], ...more });
const puzzle = (left, right) => ({ size: 3, left: maze(left), right: maze(right) });

describe("the rules", () => {
  test("one key moves both balls", () => {
    expect(move(puzzle(), "D")).toEqual({ left: [1, 2], right: [1, 2], status: "playing", fallen: [] });
  });

  test("a wall stops one ball and the other still moves", () => {
    expect(move(puzzle({ vWalls: [[2, 1]] }), "R")).toMatchObject({ left: [1, 1], right: [2, 1] });
    expect(move(puzzle({}, { hWalls: [[1, 2]] }), "D")).toMatchObject({ left: [1, 2], right: [1, 1] });
  });

  test("a hole loses, unless it is behind a wall", () => {
    expect(move(puzzle({}, { holes: [[2, 1]] }), "R")).toMatchObject({ status: "lost", fallen: ["right"] });
    expect(move(puzzle({}, { holes: [[2, 1]], vWalls: [[2, 1]] }), "R").status).toBe("playing");
  });

  test("an open edge loses, and a wall at SIZE+1 closes it", () => {
    const corner = { left: [3, 3], right: [3, 3] };
    expect(move(puzzle({ vWalls: [[4, 3]] }), "R", corner)).toMatchObject({ fallen: ["right"], right: [4, 3] });
    expect(move(puzzle({}, { hWalls: [[3, 4]] }), "D", corner)).toMatchObject({ fallen: ["left"] });
    expect(minimumMoves(puzzle({}, { ball: [2, 1] }))).toBeNull();
  });

  test("a fall loses even as the other ball reaches its flag", () => {
    expect(replay(puzzle({}, { ball: [2, 1] }), "RR")).toMatchObject({ status: "lost", left: [3, 1] });
  });

  test("a flag does not hold a ball", () => {
    expect(replay(puzzle({ flag: [2, 1] }), "RR")).toMatchObject({ status: "playing", left: [3, 1] });
  });

  test("the statement's walk", () => {
    expect(replay(first, "RRU")).toMatchObject({ left: [4, 5], right: [5, 4] });
    expect(replay(first, "right right ↑ R, d L")).toMatchObject({ status: "lost", right: [6, 5], moves: "RRURD" });
  });

  test("a word that is no move is refused", () => {
    expect(() => replay(first, "RRX")).toThrow(/"X" at character 3/);
    expect(() => replay(first, "R -> R -> L")).toThrow(/separators/);
  });
});

describe.each(["simd", "portable"])("known answers with the %s engine", (engine) => {
  test("the sample", () => {
    expect(solve(first, { engine })).toEqual({ solvable: true, length: 12, moves: "RRLULLLRRDLU" });
    expect(solve(second, { engine })).toEqual({ solvable: true, length: 4, moves: "DDRR" });
  });

  test("long answers", () => {
    const lengths = parse(read("examples/long.inp")).map((each) => `${minimumMoves(each, { engine })}\n`);
    expect(lengths.join("")).toBe(read("examples/long.cor"));
  });

  test("each reason, and no moves at all", () => {
    const walledIn = { vWalls: [[2, 1]], hWalls: [[1, 2]] };
    expect(solve(puzzle(walledIn), { engine }).reason).toBe("left-unreachable");
    expect(solve(puzzle({}, walledIn), { engine }).reason).toBe("right-unreachable");
    expect(solve(puzzle({ flag: [2, 1] }), { engine }).reason).toBe("never-together");
    expect(solve(puzzle({ flag: [1, 1] }, { flag: [1, 1] }), { engine })).toEqual({
      solvable: true,
      length: 0,
      moves: "",
    });
  });
});

test.each([
  [{ ...puzzle(), size: 129 }, "bad-size"],
  [puzzle({ holes: [[4, 1]] }), "out-of-range"],
  [puzzle({ holes: [[1, 1]] }), "piece-on-hole"],
  [puzzle({ ball: [1.5, 1] }), "broken-pair"],
  [puzzle({ flag: undefined }), "missing-field"],
  [puzzle({ hwalls: [] }), "unknown-field"],
  [null, "bad-syntax"],
])("a puzzle built in code is checked: %#", (draft, code) => {
  for (const use of [createPuzzle, solve]) expect(() => use(draft)).toThrow(expect.objectContaining({ code }));
});
