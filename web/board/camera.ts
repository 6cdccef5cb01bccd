// Where the two mazes go in the room that they have, and which part of each is in view. Lengths are in pixels.
//
//   +- tray ------------+   Each maze has half of the room, side by side or stacked. Its tray fits closely around it,
//   |    1  2  3  4     |   and grows with the zoom until it fills that half. From there on the maze slides
//   |  +- opening ----+ |   behind the opening, and the numbers slide with it.
//   | 1|              | |
//   | 2|              | |
//   |  +--------------+ |
//   +------- LEFT ------+
import type { Point } from "../../src/draw/shapes.js";
import type { Side } from "../../src/puzzle/board.js";

/** Trays get more space around them in a room whose longer side is at least this. */
const WIDE_ROOM = 760;
/** Around the cells, for the outer walls. */
const RIM = 6;

const LARGEST_FITTED_CELL = 96;
const LARGEST_ZOOMED_CELL = 56;
/** A board whose cells would be smaller than this opens zoomed in. */
const SMALLEST_READABLE_CELL = 11;
const FIRST_ZOOMED_CELL = 20;
/** How many cells are kept in view around the one that is followed. */
const LOOKAHEAD = 3.5;
const MARKER_INSET = 16;

export interface Layout {
  readonly size: number;
  readonly room: Point;
  readonly isStacked: boolean;
  /** The size of the numbers and of the maze's name. */
  readonly text: number;
  /** Between the trays. */
  readonly gap: number;
  /** Left of and above the opening, for the row numbers and the column numbers. */
  readonly gutter: Point;
  /** By how much a tray is larger than its opening. */
  readonly trim: Point;
  /** The largest opening. */
  readonly opening: Point;
  /** The size of a cell when the whole maze is in view. */
  readonly fittedCell: number;
}

type Points = Readonly<Record<Side, Point>>;

export interface Camera {
  /** The size of a cell that the player chose, if any. */
  readonly cell?: number | undefined;
  /** The point of each maze, in cells, to put as near the middle as can be. */
  readonly centres: Points;
  /** A view that follows a ball glides, but one that is dragged must move at once. */
  readonly isDragged?: boolean;
}

export interface Framing {
  readonly cell: number;
  /** Both corners are measured from the room's. */
  readonly trayCorner: Point;
  readonly tray: Point;
  readonly openingCorner: Point;
  readonly opening: Point;
  /** Where the maze's corner is, from the opening's. */
  readonly shift: Point;
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
const onAxes = (value: (axis: 0 | 1) => number): Point => [value(0), value(1)];

export const widthOfNumbers = (size: number, text: number): number => (0.65 * String(size).length + 0.3) * text;

export function layOut(size: number, room: Point, text: number): Layout {
  const [gap, margin] = Math.max(...room) < WIDE_ROOM ? [6, 0] : [20, 10];
  const textLine = text + 2 + margin / 2;
  const gutter: Point = [widthOfNumbers(size, text) + margin / 2, textLine];
  const [beside, stacked] = [false, true].map((isStacked): Layout => {
    const trim = onAxes((axis) => gutter[axis] + (axis === Number(isStacked) ? margin : textLine));
    const half = onAxes((axis) => (axis === Number(isStacked) ? (room[axis] - gap) / 2 : room[axis]));
    const opening = onAxes((axis) => Math.max(2 * RIM + 1, half[axis] - trim[axis]));
    const fittedCell = Math.min(LARGEST_FITTED_CELL, (Math.min(...opening) - 2 * RIM) / size);
    return { size, room, isStacked, text, gap, gutter, trim, opening, fittedCell };
  });
  return stacked.fittedCell > beside.fittedCell ? stacked : beside;
}

export function cellRange({ fittedCell }: Layout): [least: number, most: number] {
  return [fittedCell, Math.max(fittedCell, LARGEST_ZOOMED_CELL)];
}

export function cellSize(layout: Layout, { cell }: Camera): number {
  const usual = layout.fittedCell < SMALLEST_READABLE_CELL ? FIRST_ZOOMED_CELL : layout.fittedCell;
  return clamp(cell ?? usual, ...cellRange(layout));
}

export function framingOf(layout: Layout, camera: Camera, side: Side): Framing {
  const { size, room, isStacked, trim, gap, gutter } = layout;
  const cell = cellSize(layout, camera);
  const opening = onAxes((axis) => Math.min(layout.opening[axis], size * cell + 2 * RIM));
  const tray = onAxes((axis) => opening[axis] + trim[axis]);
  const trayCorner = onAxes((axis) => {
    if (axis !== Number(isStacked)) return (room[axis] - tray[axis]) / 2;
    return room[axis] / 2 + (side === "left" ? -gap / 2 - tray[axis] : gap / 2);
  });
  const shift = onAxes((axis) =>
    clamp(opening[axis] / 2 - camera.centres[side][axis] * cell, opening[axis] - RIM - size * cell, RIM),
  );
  const openingCorner = onAxes((axis) => trayCorner[axis] + gutter[axis]);
  return { cell, trayCorner, tray, openingCorner, opening, shift };
}

export function sideAt({ room, isStacked }: Layout, point: Point): Side {
  return point[Number(isStacked)] < room[Number(isStacked)] / 2 ? "left" : "right";
}

/** A point of the room, in cells. */
export function inCells({ cell, openingCorner, shift }: Framing, point: Point): Point {
  return onAxes((axis) => (point[axis] - openingCorner[axis] - shift[axis]) / cell);
}

export function isInOpening({ openingCorner, opening }: Framing, point: Point): boolean {
  return isInArea([openingCorner, onAxes((axis) => openingCorner[axis] + opening[axis])], point);
}

/** In cells. It has no limit on a side where the maze's own edge is in view. */
export type Area = readonly [least: Point, most: Point];

export function areaInView({ size }: Layout, { cell, opening, shift }: Framing): Area {
  const least = onAxes((axis) => (shift[axis] >= 0 ? -Infinity : -shift[axis] / cell));
  const far = onAxes((axis) => (opening[axis] - shift[axis]) / cell);
  return [least, onAxes((axis) => (far[axis] >= size ? Infinity : far[axis]))];
}

export function isInArea([least, most]: Area, point: Point): boolean {
  return point.every((value, axis) => value >= least[axis] && value <= most[axis]);
}

/** For a point of the maze that is out of view: where in the opening to draw an arrow towards it, and its angle. */
export function edgeMarkerFor(framing: Framing, point: Point): { at: Point; degrees: number } | undefined {
  const { cell, opening, shift } = framing;
  const target = onAxes((axis) => shift[axis] + point[axis] * cell);
  if (isInArea([[0, 0], opening], target)) return undefined;
  const at = onAxes((axis) => clamp(target[axis], MARKER_INSET, opening[axis] - MARKER_INSET));
  return { at, degrees: (Math.atan2(target[1] - at[1], target[0] - at[0]) * 180) / Math.PI };
}

function centredOn({ cell, centres }: Camera, side: Side, centre: Point): Camera {
  return { cell, centres: { ...centres, [side]: centre } };
}

function zoomed(layout: Layout, camera: Camera, scale: number): Camera {
  const [least, most] = cellRange(layout);
  const cell = clamp(cellSize(layout, camera) * scale, least, most);
  // 0 means the whole maze, whatever the room or the size becomes.
  return { centres: camera.centres, cell: cell <= least * 1.001 ? 0 : cell };
}

function isInView(layout: Layout, camera: Camera, side: Side, point: Point): boolean {
  return isInArea(areaInView(layout, framingOf(layout, camera, side)), point);
}

/** Closes in on each maze's point, unless the player has panned away from it. */
export function zoomedOn(layout: Layout, camera: Camera, points: Points, scale: number): Camera {
  const centreIn = (side: Side): Point =>
    (isInView(layout, camera, side, points[side]) ? points : camera.centres)[side];
  return { ...zoomed(layout, camera, scale), centres: { left: centreIn("left"), right: centreIn("right") } };
}

/** Zooms both mazes. What lay under `from` comes under `to` in the maze at `anchor`, and the other follows its point. */
export function pinched(layout: Layout, camera: Camera, points: Points, gesture: Point[], scale: number): Camera {
  const [anchor, from, to] = gesture;
  const side = sideAt(layout, anchor);
  const other = side === "left" ? "right" : "left";
  const held = inCells(framingOf(layout, camera, side), from);
  const scaled = zoomed(layout, camera, scale);
  const next = isInView(layout, camera, other, points[other])
    ? following(layout, scaled, other, points[other])
    : scaled;
  const { cell, openingCorner, opening } = framingOf(layout, next, side);
  const centre = onAxes((axis) => held[axis] + (openingCorner[axis] + opening[axis] / 2 - to[axis]) / cell);
  return { ...centredOn(next, side, centre), isDragged: true };
}

/** Slides a maze as little as keeps a point, and some cells around it, in view. */
export function following(layout: Layout, camera: Camera, side: Side, point: Point): Camera {
  const { cell, opening, shift } = framingOf(layout, camera, side);
  const centre = onAxes((axis) => {
    const slack = Math.max(0, opening[axis] / 2 / cell - LOOKAHEAD);
    return clamp((opening[axis] / 2 - shift[axis]) / cell, point[axis] - slack, point[axis] + slack);
  });
  return centredOn(camera, side, centre);
}
