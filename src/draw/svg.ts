// A puzzle as a standalone picture.
import { type Board, type Grid, SIDES, type Side } from "../puzzle/board.js";
import { statesAlong } from "../puzzle/play.js";
import { describeSolution, type Solution } from "../search/solution.js";
import {
  BALL_EMBLEMS,
  BALL_RADIUS,
  centreOf,
  chequerPath,
  FLAG_SHAPE,
  holeMarksPath,
  holesPath,
  openEdgesPath,
  wallsPath,
} from "./shapes.js";
import { layOutTrail } from "./trail.js";

const COLOURS = {
  paper: "#faf5ea",
  floor: "#f0e6d0",
  chequer: "#e9ddc2",
  ink: "#23263a",
  faint: "#6f6a5e",
  left: "#c8431f",
  right: "#0f7386",
};
/** Text is set this many times too large and scaled down, as renderers round tiny font sizes. */
const TEXT_SCALE = 100;
const MARGIN = 0.9;
const LONGEST_NUMBERED_ROUTE = 99;
const LONGEST_SPELT_ROUTE = 48;

const rounded = (value: number): number => Math.round(value * 1000) / 1000;
const at = ([x, y]: readonly number[]): string => `translate(${rounded(x)} ${rounded(y)})`;

/** `content` is always the project's own words and numbers. */
function label(content: string | number, place: readonly number[], height: number, fill: string): string {
  const fontSize = rounded(height * TEXT_SCALE);
  return `<text transform="${at(place)} scale(${1 / TEXT_SCALE})" dy=".35em" font-size="${fontSize}" fill="${fill}">${content}</text>`;
}

function drawTrail(grid: Grid, tiles: number[], colour: string): string[] {
  const { points, steps, spacing } = layOutTrail(grid.size, tiles);
  const isNumbered = tiles.length - 1 <= LONGEST_NUMBERED_ROUTE && spacing > 0.2;
  const line = points.map((point) => point.map(rounded)).join(" ");
  return [
    `<polyline points="${line}" fill="none" stroke="${colour}" stroke-width="${rounded(spacing / 4)}"/>`,
    ...steps.map(({ move, middle, degrees }) => {
      const shape = isNumbered ? "M-.13-.115H.08L.19 0L.08 .115H-.13Z" : "M-.1-.11L.14 0L-.1 .11Z";
      const scale = isNumbered ? 1 : rounded(spacing / 0.27);
      const arrow = `<path transform="${at(middle)} rotate(${degrees}) scale(${scale})" d="${shape}" fill="${colour}"/>`;
      return isNumbered ? arrow + label(move, middle, 0.17, "#fff") : arrow;
    }),
  ];
}

function drawMaze(grid: Grid, side: Side, tiles: number[]): string[] {
  const { size } = grid;
  const colour = COLOURS[side];
  const numbers = Array.from({ length: size }, (_, index) => index + 1);
  return [
    ...numbers.map(
      (n) => label(n, [n - 0.5, -0.32], 0.24, COLOURS.faint) + label(n, [-0.36, n - 0.5], 0.24, COLOURS.faint),
    ),
    `<rect width="${size}" height="${size}" fill="${COLOURS.floor}"/>`,
    `<path d="${chequerPath(grid)}" fill="${COLOURS.chequer}"/>`,
    `<path d="${holesPath(grid)}" fill="${COLOURS.ink}"/>`,
    `<path d="${holeMarksPath(grid)}" stroke="#6c7090" stroke-width=".05"/>`,
    `<path d="${openEdgesPath(grid)}" stroke="${COLOURS.faint}" stroke-width=".03" stroke-dasharray=".04 .12"/>`,
    `<path d="${wallsPath(grid)}" stroke="${COLOURS.ink}" stroke-width=".13"/>`,
    ...drawTrail(grid, tiles, colour),
    `<g transform="${at(centreOf(size, grid.ball))}"><circle r="${BALL_RADIUS}" fill="${colour}"/><path d="${BALL_EMBLEMS[side]}" fill="#fff"/></g>`,
    `<path transform="${at(centreOf(size, grid.flag))}" d="${FLAG_SHAPE}" fill="${colour}" stroke="${COLOURS.paper}" stroke-width=".09" paint-order="stroke"/>`,
  ];
}

/** With a solution, the picture has its two routes and a caption. */
export function drawBoardSvg(board: Board, solution?: Solution): string {
  const moves = solution?.solvable ? solution.moves : "";
  const states = statesAlong(board, moves);
  const width = 2 * board.size + 3.4 * MARGIN;
  const captionHeight = width / 46;
  const captions = solution ? [describeSolution(solution)] : [];
  if (moves !== "" && moves.length <= LONGEST_SPELT_ROUTE) captions.push([...moves].join("\u200a"));
  const height = board.size + 1.7 * MARGIN + captions.length * 1.5 * captionHeight;
  const pixels = Math.max(16, Math.min(64, 1600 / width));
  const size = `width="${Math.round(width * pixels)}" height="${Math.round(height * pixels)}" viewBox="0 0 ${rounded(width)} ${rounded(height)}"`;
  const font = 'font-family="system-ui, Segoe UI, Helvetica, Arial, sans-serif" font-weight="600" text-anchor="middle"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size} ${font} stroke-linecap="round" stroke-linejoin="round">`,
    `<title>A Doublemaze puzzle of size ${board.size}</title>`,
    `<rect width="${rounded(width)}" height="${rounded(height)}" rx=".3" fill="${COLOURS.paper}"/>`,
    ...SIDES.flatMap((side, index) => [
      `<g transform="${at([MARGIN + index * (board.size + 1.5 * MARGIN), MARGIN])}">`,
      ...drawMaze(
        board[side],
        side,
        states.map((state) => state[side]),
      ),
      "</g>",
    ]),
    ...captions.map((caption, index) => {
      const y = board.size + 1.4 * MARGIN + (index * 1.5 + 0.6) * captionHeight;
      return label(caption, [width / 2, y], captionHeight, index === 0 ? COLOURS.ink : COLOURS.faint);
    }),
    "</svg>\n",
  ].join("\n");
}
