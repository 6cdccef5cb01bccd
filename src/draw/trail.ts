// Lays a ball's route out in lanes, so that it stays legible where it doubles back.
import { type Board, SIDES } from "../puzzle/board.js";
import { statesAlong } from "../puzzle/playthrough.js";
import { centreOf, type Point } from "./shapes.js";

export interface Step {
  /** The move's number, from 1. Moves that a wall stopped have no step. */
  readonly move: number;
  readonly middle: Point;
  /** Clockwise from rightward. */
  readonly degrees: number;
}

export interface Trail {
  readonly points: Point[];
  readonly steps: Step[];
  /** The distance between lanes, in cells. */
  readonly spacing: number;
}

/** Steps in one direction, drawn as one straight line. */
interface Run {
  readonly stride: number;
  readonly hops: { move: number; from: number; to: number }[];
  lane: number;
}

const WIDEST_SPACING = 0.27;
const CORRIDOR = 0.6;
/** A route of up to this many moves is drawn whole, however it crowds. */
const ALWAYS_WHOLE = 300;
const MOST_MOVES = 2000;
/** More lanes than this between two cells run together. */
const MOST_LANES = 7;

/** As much of a route's beginning as can be followed by eye. */
export function legiblePart(board: Board, moves: string): string {
  if (moves.length <= ALWAYS_WHOLE) return moves;
  const states = statesAlong(board, moves.slice(0, MOST_MOVES));
  const lanes = new Map<string, number>();
  for (let move = 1; move < states.length; move++) {
    for (const side of SIDES) {
      const [from, to] = [states[move - 1][side], states[move][side]];
      if (from === to) continue;
      const passage = `${side} ${Math.min(from, to)} ${Math.max(from, to)}`;
      const used = lanes.get(passage) ?? 0;
      if (used === MOST_LANES) return moves.slice(0, move - 1);
      lanes.set(passage, used + 1);
    }
  }
  return moves.slice(0, MOST_MOVES);
}

function runsOf(tiles: readonly number[]): Run[] {
  const runs: Run[] = [];
  for (let move = 1; move < tiles.length; move++) {
    const hop = { move, from: tiles[move - 1], to: tiles[move] };
    const stride = hop.to - hop.from;
    if (stride === runs.at(-1)?.stride) runs.at(-1)?.hops.push(hop);
    else if (stride !== 0) runs.push({ stride, hops: [hop], lane: 0 });
  }
  return runs;
}

/** Gives each run the lane nearest the middle that is free all along it: 0, 1, -1, 2, -2 and so on. */
function assignLanes(runs: Run[]): void {
  const taken = new Set<string>();
  for (const run of runs) {
    const claims = (): string[] =>
      run.hops.map(({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)} ${run.lane}`);
    while (claims().some((claim) => taken.has(claim))) run.lane = run.lane > 0 ? -run.lane : 1 - run.lane;
    for (const claim of claims()) taken.add(claim);
  }
}

/** `tiles` holds the ball's tile at the start and after each move. */
export function layOutTrail(size: number, tiles: readonly number[]): Trail {
  const runs = runsOf(tiles);
  assignLanes(runs);
  const outermost = runs.reduce((most, { lane }) => Math.max(most, Math.abs(lane)), 1);
  const spacing = Math.min(WIDEST_SPACING, CORRIDOR / 2 / outermost);
  const isAcross = (run: Run): boolean => Math.abs(run.stride) === 1;
  const inLanes = (tile: number, ...meeting: Run[]): Point => {
    const [x, y] = centreOf(size, tile);
    const shift = (across: boolean): number => (meeting.find((run) => isAcross(run) === across)?.lane ?? 0) * spacing;
    return [x + shift(false), y + shift(true)];
  };
  const points: Point[] = [];
  const steps: Step[] = [];
  for (const [index, run] of runs.entries()) {
    // Where runs cross, both ends are the one point that lies in both lanes; a U-turn joins two points.
    points.push(inLanes(run.hops[0].from, run, runs[index - 1] ?? run));
    points.push(inLanes(run.hops[run.hops.length - 1].to, run, runs[index + 1] ?? run));
    for (const { move, from, to } of run.hops) {
      const [[x1, y1], [x2, y2]] = [inLanes(from, run), inLanes(to, run)];
      steps.push({
        move,
        middle: [(x1 + x2) / 2, (y1 + y2) / 2],
        degrees: (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI,
      });
    }
  }
  return { points, steps, spacing };
}
