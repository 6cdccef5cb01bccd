// Prints web/levels/campaign.json. Run it with `npm run campaign`.
import { fromCode, toCode } from "../src/formats/code.ts";
import { withoutClutter } from "../src/generate/clutter.ts";
import { GRADES, measure } from "../src/generate/difficulty.ts";
import { SAMPLE_CODES } from "../src/generate/known.ts";
import { makePuzzle } from "../src/generate/make-puzzle.ts";
import { checkRequest } from "../src/generate/request.ts";
import { cellOf, isOnBoard, SIDES } from "../src/puzzle/board.ts";
import { HOLE } from "../src/puzzle/constants.ts";
import { obstaclesOf } from "../src/puzzle/obstacles.ts";
import { statesAlong } from "../src/puzzle/playthrough.ts";
import { hasFallen, keyOf, neighbourOf } from "../src/puzzle/rules.ts";
import { solveBoard } from "../src/search/solver.ts";

const SEED = 62313;

/** What a level has in it, and what happens along its solution. */
function traitsOf(board) {
  const { moves } = solveBoard(board);
  const states = statesAlong(board, moves);
  const obstacles = obstaclesOf(board);
  const holes = obstacles.filter(({ obstacle }) => obstacle === HOLE).length;
  const bumps = [...moves].flatMap((letter, index) =>
    SIDES.filter((side) => states[index][side] === states[index + 1][side]).map((side) => {
      const beyond = neighbourOf(board.size, states[index][side], keyOf(letter));
      if (!isOnBoard(board.size, cellOf(board.size, beyond))) return "edge";
      return hasFallen(board[side], beyond) ? "hole" : "floor";
    }),
  );
  const leavesFlag = SIDES.some((side) =>
    states
      .slice(1)
      .some((state, index) => states[index][side] === board[side].flag && state[side] !== board[side].flag),
  );
  return { ...measure(board), holes, walls: obstacles.length - holes, bumps, leavesFlag, keys: new Set(moves).size };
}

const LESSONS = [
  [
    "Together",
    "Press right and down, or swipe: both balls follow.",
    3,
    3,
    (t) => t.walls + t.holes === 0 && t.keys === 2,
  ],
  [
    "Held back",
    "A wall stops one ball while the other rolls on.",
    3,
    3,
    (t) => t.walls === 1 && t.holes === 0 && String(t.bumps) === "floor" && !t.leavesFlag,
  ],
  [
    "Mind the hole",
    "A hole in either maze is in the way of both balls.",
    3,
    4,
    (t) => t.walls === 0 && t.holes === 1 && !t.leavesFlag,
  ],
  [
    "The brink",
    "A dotted edge is a drop. A walled edge is safe to lean on.",
    3,
    4,
    (t) => t.walls === 1 && t.holes === 0 && String(t.bumps) === "edge" && !t.leavesFlag,
  ],
  [
    "No parking",
    "A flag does not hold a ball. Leave it, and come back.",
    3,
    5,
    (t) => t.walls === 1 && t.holes === 0 && t.leavesFlag,
  ],
  [
    "Lean on it",
    "Push against one wall again and again to widen the gap.",
    4,
    5,
    (t) => t.walls === 1 && t.holes === 0 && t.bumps.length === 3,
  ],
  [
    "Two ways",
    "Shift the balls across with one wall, and up or down with another.",
    4,
    6,
    (t) => t.walls === 2 && t.holes === 0 && t.bumps.length === 2 && t.excess >= 2,
  ],
  [
    "Safe behind a wall",
    "The wall counts first: a hole behind it is harmless.",
    4,
    7,
    (t) => t.walls + t.holes <= 3 && t.bumps.includes("hole"),
  ],
];

let index = 0;

function find(options, isGood) {
  while (true) {
    const attempt = makePuzzle(checkRequest(options), SEED, index++);
    const board = attempt.isMet && withoutClutter(attempt.board);
    if (board && isGood(board)) return board;
  }
}

function entry(chapter, board, more) {
  return { chapter, ...more, length: solveBoard(board).length, code: toCode(board) };
}

function lesson([name, tip, size, length, isGood]) {
  const isFirst = (board) => name !== "Together" || /^[DR]+$/.test(solveBoard(board).moves);
  const board = find({ size, minMoves: length, maxMoves: length }, (each) => isGood(traitsOf(each)) && isFirst(each));
  return entry("First steps", board, { name, tip });
}

function chapter(title, difficulty, count, [smallest, largest], shortest = GRADES[difficulty].length) {
  return Array.from({ length: count }, (_, place) => {
    const share = place / (count - 1);
    const length = Math.round(shortest + share * (GRADES[difficulty].longest - shortest));
    const size = Math.round(smallest + share * (largest - smallest));
    return entry(
      title,
      find({ size, difficulty, minMoves: length, maxMoves: length }, (board) => traitsOf(board).holes > 0),
    );
  });
}

const sample = { name: "The original", tip: "The sample of Jutge.org problem P62313, by Jordi Petit." };
const levels = [
  ...LESSONS.map(lesson),
  ...chapter("BoardOrProblem your feet", "easy", 12, [4, 5], 7),
  entry("Out of step", fromCode(SAMPLE_CODES[0]), sample),
  ...chapter("Out of step", "medium", 13, [4, 6]),
  ...chapter("The long way round", "hard", 14, [5, 7]),
  ...chapter("Two minds", "expert", 12, [6, 8]),
];
console.log(`[\n${levels.map((level) => `  ${JSON.stringify(level)}`).join(",\n")}\n]`);
