// What the game knows about a position: the best way on, or the last position from which a win remained.
import type { Board } from "../../src/puzzle/board.js";
import { type State, startOf } from "../../src/puzzle/rules.js";
import { DistanceTable } from "../../src/search/state-distances.js";
import { type Game, stateAfter } from "../state/game.js";

/** Up to here the table takes 5 MB and a few milliseconds to build, so the page builds it and needs no worker. */
const LARGEST_TABLED_SIZE = 32;

export type Outlook =
  | {
      readonly toGo: number;
      /** The first moves of a shortest route from here. */
      route(count: number): string;
    }
  | {
      readonly toGo: null;
      /** The last move count at which a win remained; -1 if none ever did. */
      readonly lastWinnable: number;
    };

/** The solver's answer about the position after some moves. */
export interface Advice {
  readonly moves: string;
  readonly route: string | null;
  readonly lastWinnable: number;
}

export interface Adviser {
  /** The level's answer: null if it has none, and undefined while that is not known. */
  readonly shortest: number | null | undefined;
  /** Undefined until the solver has answered `questionAbout`. */
  outlookOf(game: Game): Outlook | undefined;
  /** The moves of the position that the solver should look at next, if any. */
  questionAbout(game: Game): string | undefined;
  knowing(advice: Advice): Adviser;
}

/** The game must be one that can no longer be won. */
export function lastWinnableOf(game: Game, canWin: (state: State) => boolean): number {
  // A win that remains at one position remained at every earlier one. The mistake is usually recent, so
  // the steps back start small and double, and then the gap is halved.
  let winnable = -1;
  let hopeless = game.moves.length;
  for (let step = 1; hopeless - winnable > 1; step *= 2) {
    const tried = Math.max(hopeless - step, (winnable + hopeless) >> 1);
    if (canWin(stateAfter(game, tried))) winnable = tried;
    else hopeless = tried;
  }
  return winnable;
}

function tableAdviser(board: Board): Adviser {
  const table = new DistanceTable(board);
  // A route can be very long, so it is kept for as long as the game stays on it.
  let latest: Advice | undefined;
  const routeOn = (game: Game, count: number): string => {
    const known = latest && outlookFrom(latest, game);
    if (known?.toGo) return known.route(count);
    const route = table.routeFrom(game.state) as string;
    latest = { moves: game.moves, route, lastWinnable: game.moves.length };
    return route.slice(0, count);
  };
  const adviser: Adviser = {
    shortest: table.movesLeft(startOf(board)),
    outlookOf(game) {
      const toGo = table.movesLeft(game.state);
      if (toGo !== null) return { toGo, route: (count) => routeOn(game, count) };
      return { toGo, lastWinnable: lastWinnableOf(game, (state) => table.movesLeft(state) !== null) };
    },
    questionAbout: () => undefined,
    knowing: () => adviser,
  };
  return adviser;
}

/** An answer also serves every position on its route or, if there is none, every position after the losing move. */
function outlookFrom({ moves: asked, route, lastWinnable }: Advice, { moves }: Game): Outlook | undefined {
  const shared = route === null ? lastWinnable + 1 : asked.length;
  if (moves.slice(0, shared) !== asked.slice(0, shared)) return undefined;
  if (route === null) return { toGo: null, lastWinnable };
  const done = moves.length - shared;
  if (moves.slice(shared) !== route.slice(0, done)) return undefined;
  return { toGo: route.length - done, route: (count) => route.slice(done, done + count) };
}

/** Keeps the solver's answers about the start and about the latest position. */
function solverAdviser(first?: Advice, latest?: Advice): Adviser {
  const outlookOf = (game: Game): Outlook | undefined =>
    (latest && outlookFrom(latest, game)) ?? (first && outlookFrom(first, game));
  return {
    shortest: first && (first.route?.length ?? null),
    outlookOf,
    questionAbout(game) {
      if (!first) return "";
      return outlookOf(game) ? undefined : game.moves;
    },
    knowing: (advice) => (advice.moves === "" ? solverAdviser(advice, latest) : solverAdviser(first, advice)),
  };
}

export function adviserFor(board: Board): Adviser {
  return board.size <= LARGEST_TABLED_SIZE ? tableAdviser(board) : solverAdviser();
}
