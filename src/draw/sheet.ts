// A route as one sheet of numbered frames, on white and in the shape of a page.

import { counted } from "../common/wording.js";
import { type Board, SIDES, type Side } from "../puzzle/board.js";
import { statusOf } from "../puzzle/playthrough.js";
import { DOWN, type Key, keyOf, LEFT, RIGHT, UP } from "../puzzle/rules.js";
import { type Frame, framesOf, type Omission } from "./frames.js";
import { centreOf } from "./shapes.js";
import {
  at,
  COLOURS,
  caption,
  drawFloor,
  drawPieces,
  MARGIN,
  pairWidth,
  rounded,
  sideBySide,
  svgDocument,
} from "./svg-parts.js";

const MOST_FRAMES = 100;
/** Of one maze, over all the frames: 66 frames at size 30. */
const MOST_CELLS = 60_000;
/** Height over width. */
const PAGE_SHAPE = 1.3;
/** Clockwise from rightward. */
const DEGREES: Record<Key, number> = { [RIGHT]: 0, [DOWN]: 90, [LEFT]: 180, [UP]: 270 };
// These point rightward, from the centre of the cell where the ball was.
const ARROW = "M-.15 0H.45M.25-.2L.45 0L.25 .2";
const ARROW_PAST_FLAG = "M.42-.18L.6 0L.42 .18";
const BUMP = "M.5-.36V.36";
const ENDINGS = { playing: "", won: ", won", lost: ", lost" };

/** From this size up a ball is a speck on the page, so it gets a halo. */
const SMALLEST_WITH_HALO = 13;

function drawBall(board: Board, side: Side, tile: number): string[] {
  const { size } = board;
  const pieces = drawPieces(board[side], side, tile);
  if (size < SMALLEST_WITH_HALO) return pieces;
  const colour = COLOURS[side];
  const halo = `<circle transform="${at(centreOf(size, tile))}" r="${rounded(size / 20)}" fill="${colour}" fill-opacity=".3" stroke="${colour}" stroke-width="${rounded(size / 100)}"/>`;
  return [halo, ...pieces];
}

/** An arrow behind a ball that rolled; for one that did not, the wall that held it, in the ball's colour. */
function drawMove(board: Board, { letter, before, after }: Frame): string[] {
  return sideBySide(board.size, (side) => {
    const isHeld = before[side] === after[side];
    const place = `${at(centreOf(board.size, before[side]))} rotate(${DEGREES[keyOf(letter)]})`;
    const arrow = before[side] === board[side].flag ? ARROW_PAST_FLAG : ARROW;
    return [
      `<path transform="${place}" d="${isHeld ? BUMP : arrow}" fill="none" stroke="${COLOURS[side]}" stroke-width="${isHeld ? 0.22 : 0.11}"/>`,
      ...drawBall(board, side, after[side]),
    ];
  });
}

/** Follows from the mazes, so that sheets pasted into one web page do not borrow each other's. */
function idOf(board: Board): string {
  let hash = 0;
  for (const side of SIDES) for (const tile of board[side].tiles) hash = (Math.imul(hash, 31) + tile + 1) >>> 0;
  return `mazes-${hash.toString(36)}`;
}

/** The start, and the position after each of the moves, which must all be playable. */
export function drawSheet(board: Board, moves: string, headings: readonly string[]): string {
  const { size } = board;
  const lines = board.title ? [board.title, ...headings] : headings;
  const frames = [undefined, ...framesOf(board, moves, Math.min(MOST_FRAMES, MOST_CELLS / size ** 2))];
  const id = idOf(board);
  const cardWidth = pairWidth(size);
  const titleHeight = cardWidth / 24;
  const cardHeight = size + 1.5 * MARGIN + 1.5 * titleHeight;
  const gap = cardWidth / 30;
  const columns = Math.ceil(Math.sqrt((frames.length * cardHeight) / cardWidth / PAGE_SHAPE));
  const width = columns * (cardWidth + gap) + gap;
  const lineHeight = width / 46;
  const top = gap + lines.length * 1.5 * lineHeight;
  const height = top + Math.ceil(frames.length / columns) * (cardHeight + gap);

  const title = (text: string, y: number): string =>
    caption(text, [cardWidth / 2, y], titleHeight, cardWidth, COLOURS.ink);
  const drawCard = (frame: Frame | Omission | undefined): string[] => {
    if (frame && "leftOut" in frame) return [title(`${counted(frame.leftOut, "move")} left out`, cardHeight / 2)];
    return [
      title(
        frame ? `Move ${frame.move}: ${frame.letter}${ENDINGS[statusOf(board, frame.after)]}` : "Start",
        1.1 * titleHeight,
      ),
      `<g transform="${at([0, 1.5 * titleHeight])}">`,
      // The old spelling of href is the one that word processors and browsers both know.
      `<use xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="#${id}"/>`,
      ...(frame ? drawMove(board, frame) : sideBySide(size, (side) => drawBall(board, side, board[side].ball))),
      "</g>",
    ];
  };

  return svgDocument(`${board.title ?? `A Doublemaze puzzle of size ${size}`}, move by move`, [width, height], "#fff", [
    `<defs><g id="${id}">`,
    ...sideBySide(size, (side) => drawFloor(board[side])),
    "</g></defs>",
    ...lines.map((line, index) =>
      caption(
        line,
        [width / 2, gap + (index * 1.5 + 0.5) * lineHeight],
        lineHeight,
        width,
        index === 0 ? COLOURS.ink : COLOURS.faint,
      ),
    ),
    ...frames.flatMap((frame, index) => [
      `<g transform="${at([gap + (index % columns) * (cardWidth + gap), top + Math.floor(index / columns) * (cardHeight + gap)])}">`,
      `<rect width="${rounded(cardWidth)}" height="${rounded(cardHeight)}" rx="${rounded(gap / 2)}" fill="none" stroke="${COLOURS.faint}" stroke-width="${rounded(gap / 20)}"/>`,
      ...drawCard(frame),
      "</g>",
    ]),
  ]);
}
