// Decides, step by step, how a search goes on: on planes or in lists, and from which end.
// Both engines run this one file. It keeps to what TypeScript and AssemblyScript share.
//
// Work is counted, never timed, so a search repeats exactly. One unit is the cost of listing one state forward.
import { NEVER_TOGETHER, UNFINISHED } from "./outcome.js";

// Policies. All but the first are for tests: each forces a path, and none may change an answer.
export const ADAPTIVE = 0;
export const LISTS_ONLY = 1;
export const PLANES_ONLY = 2;
export const ALWAYS_SWITCH = 3;
export const OTHER_END_FIRST = 4;

/** What an engine can do. A step returns the length, NEVER_TOGETHER or UNFINISHED. */
export interface Steps {
  /**
   * A step: finds the states of the next few slacks one by one. The search starts in lists.
   * A single slack may be given a `widest` layer, past which the step moves to planes and finishes there.
   */
  list(slacks: number, widest: number): number;
  /** A step: sweeps the planes once, and on until this much work is done or `most` sweeps are. */
  sweep(work: number, most: number): number;
  /** A step of the plain search that starts at the other end. Returns its own length or NEVER_TOGETHER if it ends. */
  walkOtherEnd(layers: number): number;
  /** Returns the lowest rank of the frontier. */
  moveToPlanes(): number;
  moveToLists(): void;
  isOnPlanes(): boolean;

  /** The work of `list` and `sweep` so far. */
  work(): number;
  /** How many slacks are complete. */
  slacksDone(): number;
  /** About how many states the latest slack had, and over how many ranks of the guide they were spread. */
  width(): number;
  spread(): number;
  /** The work of the latest sweep, and that of listing one state in its direction. */
  sweepCost(): number;
  stateCost(): number;

  otherEndWork(): number;
  otherEndDepth(): number;
  otherEndWidth(): number;
}

/** On planes, the width is estimated from about this many ranks. */
export const SAMPLED_RANKS = 64;
/** The first slacks can each be ten times the one before, so they are listed singly, and only while they stay thin. */
const WATCHED_SLACKS: number = 3;
const WIDEST_FIRST_LAYER: number = 32;
/** States a rank and slack from which planes are worth a try. */
const FIRST_DENSITY: number = 0.7;
/** What a sweep costs however little it does. A frontier that is listed for less stays in lists. */
const SWEEP_OVERHEAD: number = 12;
/** Planes stay until they cost this many times what lists would, since a switch has its own price. */
const TOLERANCE: number = 1.5;
/** Sweeps go on unwatched for this share of the work so far, which bounds what they can waste. */
const UNWATCHED_SHARE: number = 0.5;
const LEAST_SWEEP_WORK: number = 1000;
/** A frontier can collapse at once, and a thin sweep costs more than its work shows. So their number is bounded too. */
const MOST_UNWATCHED_SWEEPS: number = 12;
/** Past this, a band of slacks that is not very thin no longer keeps its marks in the cache. */
const WIDEST_BAND: number = 128;

/**
 * How many slacks to list in one step. The last two of a band are listed again in the next, which favours wide bands;
 * but the answer may lie in the first, and a dense band is better swept.
 */
function bandFor(slacksDone: number, density: number): number {
  const wanted = Math.max(slacksDone / 8, Math.min(3 * slacksDone, 8 + 8 / density));
  return Math.ceil(Math.min(wanted, WIDEST_BAND / Math.min(1, 4 * density)));
}

/**
 * The other end earns this much work for each unit of the main search's. It is there to run dry early, which
 * only a narrow frontier promises. A search for a route runs backward, and the start is likelier to be the closed end.
 */
function otherEndShare(otherWidth: number, mainWidth: number, withRoute: boolean): number {
  const least: number = withRoute ? 0.125 : 0.005;
  return mainWidth > 4 * otherWidth ? Math.max(least, 1 / (3 + otherWidth)) : least;
}

/** The width two slacks on, if it keeps growing as it did over the last `slacks`. */
function widthAhead(width: number, widthBefore: number, slacks: number): number {
  const growth = 1 + Math.max(0, width / Math.max(1, widthBefore) - 1) / slacks;
  return width * growth * growth;
}

/** Walks from the other end until its work reaches `earned`. */
function spendOnOtherEnd<Engine extends Steps>(steps: Engine, earned: number): number {
  let outcome: number = UNFINISHED;
  while (outcome === UNFINISHED && steps.otherEndWork() < earned) {
    const affordable = (earned - steps.otherEndWork()) / (4 * steps.otherEndWidth());
    // A frontier can widen fast, so no step goes much deeper than those before it went.
    outcome = steps.walkOtherEnd(Math.ceil(Math.min(affordable, 2 + steps.otherEndDepth() / 4)));
  }
  return outcome;
}

function listNext<Engine extends Steps>(steps: Engine, density: number, policy: number): number {
  const done = steps.slacksDone();
  if (policy === PLANES_ONLY) return steps.list(1, 0);
  // Some slacks are listed whole, and others switch in their midst.
  if (policy === ALWAYS_SWITCH) return steps.list(1, done % 3 === 1 ? Infinity : 1 + (done % 7));
  if (done >= WATCHED_SLACKS) return steps.list(bandFor(done, density), Infinity);
  return steps.list(1, policy === LISTS_ONLY ? Infinity : WIDEST_FIRST_LAYER * (done + 1));
}

/** The least number of moves, or NEVER_TOGETHER. */
export function runSearch<Engine extends Steps>(steps: Engine, withRoute: boolean, policy: number): number {
  let densityToTry = FIRST_DENSITY;
  let workBefore: number = 0;
  let widthBefore: number = Infinity;
  let slacksBefore: number = 0;
  let earned: number = 0;
  let isOtherEndOpen = policy !== LISTS_ONLY && policy !== PLANES_ONLY;
  let outcome = listNext(steps, 0, policy);
  while (outcome === UNFINISHED) {
    const width = steps.width();
    if (isOtherEndOpen) {
      earned += (steps.work() - workBefore) * otherEndShare(steps.otherEndWidth(), width, withRoute);
      const verdict = spendOnOtherEnd(steps, policy === OTHER_END_FIRST ? Infinity : earned);
      // Only the main search keeps a route.
      if (verdict === NEVER_TOGETHER || (verdict >= 0 && !withRoute)) return verdict;
      isOtherEndOpen = verdict === UNFINISHED;
    }

    const wasOnPlanes = steps.isOnPlanes();
    const listCost = steps.stateCost() * widthAhead(width, widthBefore, steps.slacksDone() - slacksBefore);
    const density = listCost / steps.spread();
    let wantsPlanes = density >= densityToTry && listCost > SWEEP_OVERHEAD;
    if (wasOnPlanes) wantsPlanes = SWEEP_OVERHEAD + steps.sweepCost() <= TOLERANCE * listCost;
    if (policy === LISTS_ONLY || policy === PLANES_ONLY) wantsPlanes = policy === PLANES_ONLY;
    if (policy === ALWAYS_SWITCH) wantsPlanes = !wasOnPlanes;
    if (wantsPlanes && !wasOnPlanes) steps.moveToPlanes();
    if (wasOnPlanes && !wantsPlanes) {
      steps.moveToLists();
      densityToTry = Math.max(FIRST_DENSITY, 2 * density);
    }

    workBefore = steps.work();
    widthBefore = width;
    slacksBefore = steps.slacksDone();
    const unwatched = policy === ALWAYS_SWITCH ? 0 : Math.max(LEAST_SWEEP_WORK, UNWATCHED_SHARE * workBefore);
    outcome = wantsPlanes ? steps.sweep(unwatched, MOST_UNWATCHED_SWEEPS) : listNext(steps, density, policy);
  }
  return outcome;
}
