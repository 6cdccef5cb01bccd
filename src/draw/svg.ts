// A puzzle as a standalone picture.

import { counted } from "../common/wording.js";
import type { Board } from "../puzzle/board.js";
import { statesAlong } from "../puzzle/playthrough.js";
import { describeSolution, type Solution } from "../search/solution.js";
import { centreOf } from "./shapes.js";
import {
  at,
  COLOURS,
  caption,
  drawFloor,
  drawPieces,
  HAIR_SPACE,
  label,
  MARGIN,
  pairWidth,
  rounded,
  sideBySide,
  svgDocument,
} from "./svg-parts.js";
import { layOutTrail, legiblePart } from "./trail.js";

const LONGEST_NUMBERED_ROUTE = 99;
const LONGEST_SPELT_ROUTE = 48;

function drawTrail(size: number, tiles: number[], colour: string): string[] {
  const { points, steps, spacing } = layOutTrail(size, tiles);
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

/** Shows where a ball is when a shortened route stops. */
function drawRing(size: number, tile: number, colour: string): string {
  return `<circle transform="${at(centreOf(size, tile))}" r=".4" fill="none" stroke="${colour}" stroke-width=".12"/>`;
}

/** `moves` are drawn as two routes from the balls. The first line of the caption stands out. */
export function drawPicture(board: Board, moves: string, lines: readonly string[]): string {
  const { size } = board;
  const drawn = legiblePart(board, moves);
  const isShortened = drawn.length < moves.length;
  const states = statesAlong(board, drawn);
  const captions = board.title ? [board.title, ...lines] : [...lines];
  if (isShortened) captions.push(`Too long to draw whole: the first ${counted(drawn.length, "move")}, up to the rings`);
  else if (moves !== "" && moves.length <= LONGEST_SPELT_ROUTE) captions.push([...moves].join(HAIR_SPACE));
  const width = pairWidth(size);
  const lineHeight = width / 46;
  const height = size + 1.7 * MARGIN + captions.length * 1.5 * lineHeight;
  return svgDocument(board.title ?? `A Doublemaze puzzle of size ${size}`, [width, height], COLOURS.paper, [
    ...sideBySide(size, (side) => {
      const tiles = states.map((state) => state[side]);
      return [
        ...drawFloor(board[side]),
        ...drawTrail(size, tiles, COLOURS[side]),
        ...(isShortened ? [drawRing(size, tiles[drawn.length], COLOURS[side])] : []),
        ...drawPieces(board[side], side, board[side].ball),
      ];
    }),
    ...captions.map((text, index) => {
      const y = size + 1.4 * MARGIN + (index * 1.5 + 0.6) * lineHeight;
      return caption(text, [width / 2, y], lineHeight, width, index === 0 ? COLOURS.ink : COLOURS.faint);
    }),
  ]);
}

/** With a solution, the picture has its two routes and a caption. */
export function drawBoardSvg(board: Board, solution?: Solution): string {
  return drawPicture(board, solution?.solvable ? solution.moves : "", solution ? [describeSolution(solution)] : []);
}
