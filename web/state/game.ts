// A game without a screen: a level and a string of moves are the whole state.
import type { Board } from "../../src/puzzle/board.js";
import { type Status, statusOf } from "../../src/puzzle/playthrough.js";
import { type KeyLetter, keyOf, press, type State, startOf } from "../../src/puzzle/rules.js";

/** A game can run to millions of moves, so it keeps only one state in this many, and replays from the nearest. */
const MILESTONE_GAP = 256;

export interface Game {
  readonly board: Board;
  readonly moves: string;
  readonly state: State;
  /** The states after 0, MILESTONE_GAP, 2 * MILESTONE_GAP... moves. */
  readonly milestones: readonly State[];
  /** Undone moves, the next to redo first. */
  readonly undone: string;
  /** How many of the moves, undone ones included, come before the first that was played back or brought by a link. */
  readonly ownMoves: number;
  readonly lastAction: "open" | "move" | "back";
}

export type GameAction =
  | { readonly type: "move"; readonly letter: KeyLetter }
  | { readonly type: "playBack"; readonly letters: string }
  | { readonly type: "rewind"; readonly to: number }
  | { readonly type: "undo" | "redo" };

export function statusOfGame({ board, state }: Game): Status {
  return statusOf(board, state);
}

/** Whether every move on the board is the player's own, so that the game is saved and a win is a result. */
export function counts({ moves, ownMoves }: Game): boolean {
  return moves.length <= ownMoves;
}

export function stateAfter({ board, moves, milestones }: Game, count: number): State {
  const milestone = Math.floor(count / MILESTONE_GAP);
  let state = milestones[milestone];
  for (const letter of moves.slice(milestone * MILESTONE_GAP, count)) state = press(board, state, keyOf(letter));
  return state;
}

/** Plays the letters until the game is won or lost. */
function extended(game: Game, letters: string): Game {
  const { board, moves } = game;
  const milestones = [...game.milestones];
  let { state } = game;
  let played = 0;
  while (played < letters.length && statusOf(board, state) === "playing") {
    state = press(board, state, keyOf(letters[played++]));
    if ((moves.length + played) % MILESTONE_GAP === 0) milestones.push(state);
  }
  return { ...game, moves: moves + letters.slice(0, played), state, milestones, lastAction: "move" };
}

export function openGame(board: Board, moves: string, isOwn = true): Game {
  const state = startOf(board);
  const ownMoves = isOwn ? Infinity : 0;
  const start: Game = { board, moves: "", state, milestones: [state], undone: "", ownMoves, lastAction: "open" };
  return { ...extended(start, moves), lastAction: "open" };
}

function rewound(game: Game, to: number): Game {
  const { moves, milestones, undone } = game;
  if (to < 0 || to >= moves.length) return game;
  return {
    ...game,
    moves: moves.slice(0, to),
    state: stateAfter(game, to),
    milestones: milestones.slice(0, Math.floor(to / MILESTONE_GAP) + 1),
    undone: moves.slice(to) + undone,
    lastAction: "back",
  };
}

export function act(game: Game, action: GameAction): Game {
  const { moves, undone, ownMoves } = game;
  if (action.type === "undo") return rewound(game, moves.length - 1);
  if (action.type === "rewind") return rewound(game, action.to);
  if (statusOfGame(game) !== "playing") return game;
  if (action.type === "playBack")
    return { ...extended(game, action.letters), undone: "", ownMoves: Math.min(ownMoves, moves.length) };
  const redone = (): Game => ({ ...extended(game, undone[0]), undone: undone.slice(1) });
  if (action.type !== "move") return undone === "" ? game : redone();
  // A move of one's own in place of the first borrowed one takes the game back, and leaves none of those to redo.
  if (action.letter === undone[0] && moves.length !== ownMoves) return redone();
  return { ...extended(game, action.letter), undone: "", ownMoves: counts(game) ? Infinity : ownMoves };
}
