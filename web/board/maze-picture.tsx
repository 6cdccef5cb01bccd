// Draws one maze, in cells. It holds no state, so playing and editing share it.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  BALL_EMBLEMS,
  BALL_RADIUS,
  centreOf,
  chequerPath,
  FLAG_SHAPE,
  holeCrossesPath,
  holesPath,
  openEdgesPath,
  wallsPath,
} from "../../src/draw/shapes.js";
import { fromCode } from "../../src/formats/code.js";
import { type Grid, SIDES, type Side } from "../../src/puzzle/board.js";
import { hasFallen, type KeyLetter } from "../../src/puzzle/rules.js";
import { type Game, openGame } from "../state/game.js";

interface MazeProps {
  readonly grid: Grid;
  readonly side: Side;
  readonly ball: number;
  /** Set when a wall has just stopped the ball; a new `count` bumps again. */
  readonly bump?: { readonly letter: string; readonly count: number } | undefined;
  /** A move to point out. */
  readonly hint?: KeyLetter | undefined;
  readonly children?: ComponentChildren;
}

/** A ball that has left the board is shown going over its edge. */
export function placedAt(size: number, tile: number): { transform: string } {
  const [x, y] = centreOf(size, tile).map((value) => Math.max(0, Math.min(size, value)));
  return { transform: `translate(${x}px, ${y}px)` };
}

const toward = (letter: string): string => `--turn: ${90 * "RDLU".indexOf(letter)}deg`;

function Scenery({ grid }: { readonly grid: Grid }): JSX.Element {
  return useMemo(() => {
    const walls = wallsPath(grid);
    return (
      <>
        <rect class="floor" width={grid.size} height={grid.size} />
        <path class="chequer" d={chequerPath(grid)} />
        <path class="holes" d={holesPath(grid)} />
        <path class="hole-crosses" d={holeCrossesPath(grid)} />
        <path class="open-edges" d={openEdgesPath(grid)} />
        <path class="walls shade" d={walls} />
        <path class="walls" d={walls} />
      </>
    );
  }, [grid]);
}

export function Maze({ grid, side, ball, bump, hint, children }: MazeProps): JSX.Element {
  const { size } = grid;
  const status = hasFallen(grid, ball) ? "fallen" : (ball === grid.flag && "home") || "";
  return (
    <>
      <Scenery grid={grid} />
      {children}
      <g class={`goal ${status}`} style={placedAt(size, grid.flag)}>
        <circle class="pad" r="0.4" />
        <path class="flag" d={FLAG_SHAPE} />
      </g>
      <g class={`ball ${status}`} style={placedAt(size, ball)}>
        <circle class="halo" r="1.1" />
        <g key={bump?.count} class={bump ? "body bump" : "body"} style={bump && toward(bump.letter)}>
          <circle class="shade" r={BALL_RADIUS} />
          <circle class="shell" r={BALL_RADIUS} />
          <path class="gleam" d="M-.2-.08A.22 .22 0 0 1-.06-.21" />
          <path class="emblem" d={BALL_EMBLEMS[side]} />
        </g>
        {hint && <path class="pointer" style={toward(hint)} d="M.42-.17L.62 0L.42 .17Z" />}
      </g>
    </>
  );
}

function Sketch({ game: { board, state } }: { readonly game: Game }): JSX.Element {
  const { size } = board;
  const gap = size / 8 + 0.2;
  return (
    <svg viewBox={`-0.2 -0.2 ${2 * size + gap + 0.4} ${size + 0.4}`} aria-hidden="true">
      {SIDES.map((side, index) => (
        <g key={side} class={`maze ${side}`} transform={`translate(${index * (size + gap)})`}>
          <rect class="floor" width={size} height={size} />
          <path class="holes" d={holesPath(board[side])} />
          <path class="walls" d={wallsPath(board[side])} />
          <path class="flag" d={FLAG_SHAPE} style={placedAt(size, board[side].flag)} />
          <circle class="shell" r={Math.max(0.42, size / 14)} style={placedAt(size, state[side])} />
        </g>
      ))}
    </svg>
  );
}

/** A small picture of a level after some moves. It is drawn only while it is in view, as a list can hold thousands. */
export function Thumbnail({ code, moves = "" }: { readonly code: string; readonly moves?: string }): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  const [isInView, setInView] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((changes) => setInView(changes[changes.length - 1].isIntersecting));
    observer.observe(holder.current as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={holder} class="thumbnail">
      {useMemo(() => isInView && <Sketch game={openGame(fromCode(code), moves)} />, [isInView, code, moves])}
    </span>
  );
}
