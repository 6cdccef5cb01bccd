// Draws one maze. It holds no state, so playing and editing share it.
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  BALL_EMBLEMS,
  BALL_RADIUS,
  centreOf,
  chequerPath,
  FLAG_SHAPE,
  holeMarksPath,
  holesPath,
  openEdgesPath,
  type Point,
  wallsPath,
} from "../../src/draw/shapes.js";
import type { Grid, Side } from "../../src/puzzle/board.js";
import { hasFallen } from "../../src/puzzle/rules.js";

interface Props {
  readonly grid: Grid;
  readonly side: Side;
  readonly ball: number;
  readonly label: string;
  /** Set when a wall has just stopped the ball; a new `count` bumps again. */
  readonly bump?: { readonly letter: string; readonly count: number } | undefined;
  /** The letter of a hint to point out. */
  readonly hint?: string | undefined;
  readonly children?: ComponentChildren;
}

/** Around the board, in cells: room for its outer walls and for a ball to be seen going over the edge. */
const rimOf = (size: number): number => Math.min(0.5, 0.16 + size * 0.035);

/** Where a pointer is, in cells. */
export function pointIn(element: Element, size: number, { clientX, clientY }: PointerEvent): Point {
  const { left, top, width } = element.getBoundingClientRect();
  const rim = rimOf(size);
  const cells = (pixels: number): number => (pixels / width) * (size + 2 * rim) - rim;
  return [cells(clientX - left), cells(clientY - top)];
}

/** A browser that takes a quick drag for a fling swallows the next tap. Pinches are left to it. */
export function preventFling(event: TouchEvent): void {
  if (event.touches.length === 1 && event.cancelable) event.preventDefault();
}

export function placedAt(size: number, tile: number): { transform: string } {
  const [x, y] = centreOf(size, tile);
  return { transform: `translate(${x}px, ${y}px)` };
}

function Scenery({ grid }: { readonly grid: Grid }): JSX.Element {
  return useMemo(() => {
    const walls = wallsPath(grid);
    return (
      <>
        <rect class="floor" width={grid.size} height={grid.size} />
        <path class="chequer" d={chequerPath(grid)} />
        <path class="holes" d={holesPath(grid)} />
        <path class="hole-marks" d={holeMarksPath(grid)} />
        <path class="open-edges" d={openEdgesPath(grid)} />
        <path class="walls shade" d={walls} />
        <path class="walls" d={walls} />
      </>
    );
  }, [grid]);
}

export function Maze({ grid, side, ball, label, bump, hint, children }: Props): JSX.Element {
  const { size } = grid;
  const rim = rimOf(size);
  const mood = hasFallen(grid, ball) ? "fallen" : (ball === grid.flag && "home") || "";
  return (
    <svg
      class={`maze ${side} ${size > 12 ? "fine" : ""}`}
      viewBox={`${-rim} ${-rim} ${size + 2 * rim} ${size + 2 * rim}`}
      role="img"
      aria-label={label}
    >
      <Scenery grid={grid} />
      {children}
      <g class={`goal ${mood}`} style={placedAt(size, grid.flag)}>
        <circle class="pad" r="0.4" />
        <path class="flag" d={FLAG_SHAPE} />
      </g>
      <g class={`ball ${mood}`} style={placedAt(size, ball)}>
        {size > 12 && <circle class="halo" r="1.1" />}
        <g key={bump?.count} class={bump ? `body bump toward-${bump.letter}` : "body"}>
          <circle class="shade" r={BALL_RADIUS} />
          <circle class="shell" r={BALL_RADIUS} />
          <path class="gleam" d="M-.2-.08A.22 .22 0 0 1-.06-.21" />
          <path class="emblem" d={BALL_EMBLEMS[side]} />
        </g>
        {hint && <path class={`pointer toward-${hint}`} d="M.42-.17L.62 0L.42 .17Z" />}
      </g>
    </svg>
  );
}
