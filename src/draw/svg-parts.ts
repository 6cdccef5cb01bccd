// What the single picture and the sheet of frames are both made of. One unit is one cell.
import { printableTitle, WIDE_CHARACTERS } from "../common/wording.js";
import { type Grid, SIDES, type Side } from "../puzzle/board.js";
import { hasFallen } from "../puzzle/rules.js";
import {
  BALL_EMBLEMS,
  BALL_RADIUS,
  centreOf,
  chequerPath,
  FLAG_SHAPE,
  holeCrossesPath,
  holesPath,
  openEdgesPath,
  type Point,
  wallsPath,
} from "./shapes.js";

export const COLOURS = {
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
/** Room for the coordinates, above and left of a maze. */
export const MARGIN = 0.9;
/** A generous width for a character, as a share of the text's height. */
const CHARACTER_WIDTH = 0.6;
export const HAIR_SPACE = "\u200a";
const CROSS = "M-.11-.11L.11 .11M.11-.11L-.11 .11";

export const rounded = (value: number): number => Math.round(value * 1000) / 1000;
export const at = ([x, y]: readonly number[]): string => `translate(${rounded(x)} ${rounded(y)})`;

/** Text as XML, where it stays text. XML has no way to write the last two code points of a plane. */
function escaped(text: string): string {
  return printableTitle(text)
    .replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[\ufffe\uffff]/g, "\ufffd");
}

export function label(content: string | number, place: readonly number[], height: number, fill: string): string {
  const fontSize = rounded(height * TEXT_SCALE);
  return `<text transform="${at(place)} scale(${1 / TEXT_SCALE})" dy=".35em" font-size="${fontSize}" fill="${fill}">${escaped(String(content))}</text>`;
}

/** A label that shrinks, if it must, to fit a width. */
export function caption(text: string, place: Point, height: number, room: number, fill: string): string {
  const characters = printableTitle(text).replaceAll(HAIR_SPACE, "").replace(WIDE_CHARACTERS, "  ").length;
  return label(text, place, Math.min(height, room / (CHARACTER_WIDTH * characters)), fill);
}

/** The coordinates, the cells, the holes and the walls. */
export function drawFloor(grid: Grid): string[] {
  const { size } = grid;
  const numbers = Array.from({ length: size }, (_, index) => index + 1);
  return [
    ...numbers.map(
      (n) => label(n, [n - 0.5, -0.32], 0.24, COLOURS.faint) + label(n, [-0.36, n - 0.5], 0.24, COLOURS.faint),
    ),
    `<rect width="${size}" height="${size}" fill="${COLOURS.floor}"/>`,
    `<path d="${chequerPath(grid)}" fill="${COLOURS.chequer}"/>`,
    `<path d="${holesPath(grid)}" fill="${COLOURS.ink}"/>`,
    `<path d="${holeCrossesPath(grid)}" stroke="#6c7090" stroke-width=".05"/>`,
    `<path d="${openEdgesPath(grid)}" stroke="${COLOURS.faint}" stroke-width=".03" stroke-dasharray=".04 .12"/>`,
    `<path d="${wallsPath(grid)}" stroke="${COLOURS.ink}" stroke-width=".13"/>`,
  ];
}

/**
 * The ball and the flag. On its flag, a ball wears it.
 * A fallen ball is crossed out: in its hole, or on the edge that it left by.
 */
export function drawPieces(grid: Grid, side: Side, ball: number): string[] {
  const { size } = grid;
  const colour = COLOURS[side];
  if (ball === grid.flag) {
    return [
      `<g transform="${at(centreOf(size, ball))}"><circle r=".4" fill="${colour}"/><path transform="scale(.85)" d="${FLAG_SHAPE}" fill="#fff"/></g>`,
    ];
  }
  const place = centreOf(size, ball).map((coordinate) => Math.max(0, Math.min(size, coordinate)));
  const emblem = hasFallen(grid, ball)
    ? `<path d="${CROSS}" stroke="#fff" stroke-width=".08"/>`
    : `<path d="${BALL_EMBLEMS[side]}" fill="#fff"/>`;
  return [
    `<g transform="${at(place)}"><circle r="${BALL_RADIUS}" fill="${colour}"/>${emblem}</g>`,
    `<path transform="${at(centreOf(size, grid.flag))}" d="${FLAG_SHAPE}" fill="${colour}" stroke="${COLOURS.paper}" stroke-width=".09" paint-order="stroke"/>`,
  ];
}

/** The width of two mazes side by side, with their margins. */
export function pairWidth(size: number): number {
  return 2 * size + 3.4 * MARGIN;
}

/** Puts what is drawn for each maze in that maze's place. */
export function sideBySide(size: number, draw: (side: Side) => string[]): string[] {
  return SIDES.flatMap((side, index) => [
    `<g transform="${at([MARGIN + index * (size + 1.5 * MARGIN), MARGIN])}">`,
    ...draw(side),
    "</g>",
  ]);
}

export function svgDocument(title: string, [width, height]: Point, paper: string, body: string[]): string {
  const pixels = Math.max(16, Math.min(64, 1600 / width));
  const size = `width="${Math.round(width * pixels)}" height="${Math.round(height * pixels)}" viewBox="0 0 ${rounded(width)} ${rounded(height)}"`;
  const font = 'font-family="system-ui, Segoe UI, Helvetica, Arial, sans-serif" font-weight="600" text-anchor="middle"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size} ${font} stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${rounded(width)}" height="${rounded(height)}" rx=".3" fill="${paper}"/>`,
    ...body,
    "</svg>\n",
  ].join("\n");
}
