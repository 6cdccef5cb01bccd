// A test suite: one case for each rule and corner, all within the judge's promises.
// Users' scripts name the files, so a new case goes at the end, where it changes no number.
import { fromCode } from "../formats/code.js";
import { type Board, boardOf, type Cell, type Grid, mapGrids, type Obstacle, setObstacle } from "../puzzle/board.js";
import { HOLE, JUDGE_MAX_SIZE, WALL_ABOVE } from "../puzzle/constants.js";
import { type MazeDraft, toBoard } from "../puzzle/puzzle.js";
import { drawn, redrawn, turned } from "../puzzle/reshape.js";
import { DOWN, KEYS, neighbourOf, UP } from "../puzzle/rules.js";
import { outcomeOf } from "../search/solver.js";
import { scored } from "./anneal.js";
import { withJointPuzzles } from "./joint.js";
import { RECORD_CODES, SAMPLE_CODES } from "./known.js";
import { makePuzzle } from "./make-puzzle.js";
import { randomBoard } from "./mazes.js";
import { type Random, randomFor } from "./random.js";
import { checkRequest, type PuzzleOptions } from "./request.js";
import { shuttle } from "./shuttle.js";
import { cluttered, reoriented, shifted, startedLater } from "./vary.js";

export interface TestCase {
  readonly name: string;
  readonly boards: Board[];
}

const FULL = JUDGE_MAX_SIZE;
/** Its tests are published, so they never change. Any other seed varies them. */
const PUBLIC_SEED = 1;

/** In all four directions, and with the mazes swapped, so that a slip in one branch shows. */
function everyWay(board: Board): Board[] {
  const turns = [board];
  while (turns.length < 4) turns.push(mapGrids(turns[turns.length - 1], turned));
  return turns.flatMap((each) => [each, boardOf(each.right, each.left)]);
}

/** Unless told otherwise, a ball rolls along the top row from corner to corner. */
function sketch(size: number, left: Partial<MazeDraft>, right: Partial<MazeDraft>): Board {
  const maze = (changes: Partial<MazeDraft>): MazeDraft => ({ ball: [1, 1], flag: [size, 1], ...changes });
  return toBoard({ size, left: maze(left), right: maze(right) });
}

/** The small cases, one for each rule. `vary` may change each one's sketch. */
export function ruleCases(vary = (board: Board, _wallChance?: number): Board => board): [string, Board[]][] {
  const rule = (size: number, left: Partial<MazeDraft>, right: Partial<MazeDraft>): Board =>
    vary(sketch(size, left, right));
  const pastFlag: Partial<MazeDraft> = { ball: [2, 2], flag: [1, 2], vWalls: [[3, 2]] };
  const shutIn: Partial<MazeDraft> = { hWalls: [[1, 2]], vWalls: [[2, 1]] };
  return [
    ["empty-lists", everyWay(vary(sketch(3, { flag: [3, 3] }, { flag: [3, 3] }), 0))],
    ["one-move", everyWay(rule(2, {}, {}))],
    ["wall-stops-one-ball", everyWay(rule(3, {}, { flag: [2, 1], vWalls: [[3, 1]] }))],
    ["open-edges", everyWay(rule(3, {}, { ball: [2, 1] }))],
    ["walls-at-size-plus-one", everyWay(rule(3, {}, { ball: [2, 1], vWalls: [[4, 1]] }))],
    ["around-a-hole", everyWay(rule(3, { holes: [[2, 1]] }, {}))],
    ["fall-on-the-last-move", everyWay(rule(3, {}, { flag: [2, 1], holes: [[3, 1]] }))],
    ["hole-behind-a-wall", everyWay(rule(3, {}, { flag: [2, 1], holes: [[3, 1]], vWalls: [[3, 1]] }))],
    ["passing-over-a-flag", everyWay(rule(3, { flag: [2, 1] }, pastFlag))],
    ["oops-left-ball-shut-in", [rule(3, shutIn, {})]],
    ["oops-right-ball-shut-in", [rule(3, {}, shutIn)]],
    ["oops-never-together", everyWay(rule(3, {}, { flag: [2, 2] }))],
  ];
}

/** Whether an obstacle is one of the walls round a maze of the full size. */
function isRim(obstacle: Obstacle, x: number, y: number): boolean {
  return obstacle !== HOLE && (obstacle === WALL_ABOVE ? y : x) % FULL === 1;
}

/** Roomy and walled all round, with a flag that opens on one side only: two of these make a search visit every state. */
function withOneWayFlag(opening: number, random: Random): Grid {
  const isWall = (obstacle: Obstacle, x: number, y: number): boolean =>
    isRim(obstacle, x, y) || (obstacle !== HOLE && Math.min(x, y) > 6 && random.below(10) === 0);
  const grid = drawn(FULL, isWall, [1, 1], [4, 4]);
  for (const key of KEYS) setObstacle(grid, neighbourOf(FULL, grid.flag, key), HOLE, key !== opening);
  return grid;
}

/** Two bare rooms and no win. A search from the start soon runs dry, while one from the flags visits most states. */
function rooms(): Board {
  const room = (ball: Cell, flag: Cell): Grid => drawn(FULL, isRim, ball, flag);
  const middle = FULL / 2;
  return boardOf(room([middle, middle], [1, 1]), room([middle + 1, middle + 1], [3, 1]));
}

/** One walled corridor that winds along the rows, and one along the columns: a long search with a thin frontier. */
function winding(): Board {
  const isWall = (obstacle: Obstacle, x: number, y: number): boolean =>
    isRim(obstacle, x, y) || (obstacle === WALL_ABOVE && x !== (y % 2 === 0 ? FULL : 1));
  const corridor = drawn(FULL, isWall, [1, 1], [1, FULL]);
  return boardOf(corridor, turned(corridor));
}

function bareLike(board: Board): Board {
  return mapGrids(board, (grid) =>
    redrawn(
      grid,
      grid.size,
      () => false,
      (cell) => cell,
    ),
  );
}

export function testSuite(seed: number): TestCase[] {
  let index = 0;
  const order = (options: PuzzleOptions): Board => makePuzzle(checkRequest(options), seed, index++).board as Board;
  const random = randomFor(seed);
  const anySmall = (): Board =>
    randomBoard(
      { size: 2 + random.below(5), style: "scatter", walls: random.fraction() / 2, holes: random.fraction() / 5 },
      random,
    );
  const crowded = [9, 4, 7, 7, 3].map((size) => order({ size, walls: 0.35, holes: 0.15, minMoves: size }));
  const farCorner: Cell = [FULL, FULL];
  const wallsAt31 = sketch(
    FULL,
    { ball: [FULL - 1, FULL], flag: farCorner, vWalls: [[FULL + 1, FULL]] },
    { ball: [1, FULL], flag: farCorner },
  );
  const [isPublic, variation] = [seed === PUBLIC_SEED, randomFor(seed, -4)];
  const small = (board: Board, wallChance?: number): Board =>
    isPublic ? board : shifted(board, variation, wallChance);
  const large = (...boards: Board[]): Board[] =>
    isPublic ? boards : boards.map((board) => cluttered(board, variation));
  const long = (board: Board): Board[] => large(isPublic ? board : startedLater(board, variation));
  const cases: [string, Board[]][] = [
    ...ruleCases(small),
    ["sample", SAMPLE_CODES.map(fromCode)],
    ["many-small", Array.from({ length: 300 }, anySmall)],
    ["state-left-over", crowded.flatMap((board) => [board, board, bareLike(board), board])],
    ["two-digit-numbers", [9, 10, 11, 12].map((size) => order({ size, minMoves: 2 * size }))],
    ["answer-past-255", long(fromCode(RECORD_CODES[7]))],
    ["answer-past-1000", long(scored(shuttle(20), 1100).board)],
    ["size-30-edges", large(...everyWay(wallsAt31).slice(0, 4))],
    [
      "size-30-long-lines",
      [
        randomBoard({ size: FULL, style: "scatter", walls: 0.95, holes: 0.9 }, random),
        order({ size: FULL, style: "labyrinth" }),
      ],
    ],
    ["size-30-longest", large(fromCode(RECORD_CODES[FULL]))],
    ["size-30-slowest", [boardOf(withOneWayFlag(DOWN, random), withOneWayFlag(UP, random))]],
    // A distance of 16 bits overflows: signed on the first, unsigned on the second too.
    ["answer-past-32767", long(scored(shuttle(FULL), 33_000).board)],
    ["answer-past-65535", long(scored(shuttle(FULL), 66_000).board)],
    ["size-30-rooms", large(...everyWay(rooms()).slice(0, 4))],
    ["size-30-winding", long(winding())],
  ];
  return cases.map(([name, boards], place) => {
    // With a route in every test, printing OOPS every time passes none.
    const all = boards.some((board) => outcomeOf(board) >= 0) ? boards : [...boards, small(sketch(3, {}, {}))];
    const isVaried = !isPublic && name !== "sample";
    return {
      name: `${String(place + 1).padStart(2, "0")}-${name}`,
      boards: isVaried ? reoriented(withJointPuzzles(all, place, variation), variation) : all,
    };
  });
}
