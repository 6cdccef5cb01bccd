// A game without a screen: a level, a string of moves, and the moves that Redo can play again.
import type { Board } from "../../src/puzzle/board.js";
import { type Status, statusOf } from "../../src/puzzle/playthrough.js";
import { type KeyLetter, keyOf, press, type State, startOf } from "../../src/puzzle/rules.js";

/** A game can run to millions of moves, so it keeps the state only at milestones, and replays from the nearest. */
const MOVES_PER_MILESTONE = 256;

export interface Moves {
  readonly moves: string;
  /** How many moves come before the first that was borrowed from a link or the solution. All of them, if none was. */
  readonly ownMoves: number;
}

export interface Game extends Moves {
  readonly board: Board;
  readonly state: State;
  readonly milestones: readonly State[];
  /** Undone moves, the next to redo first. Borrowed ones are in lower case. */
  readonly undone: string;
  readonly lastAction: "open" | "move" | "back" | "restart";
}

/** `isRepeat` is set when a key or a button repeats. */
export type GameAction =
  | { readonly type: "move"; readonly letter: KeyLetter; readonly isRepeat?: boolean }
  | { readonly type: "undo" | "redo" | "restart"; readonly isRepeat?: boolean }
  | { readonly type: "borrow"; readonly letters: string }
  | { readonly type: "rewind"; readonly to: number };

/** The win of a practice game is not a result. */
export const isPractice = ({ moves, ownMoves }: Moves): boolean => ownMoves < moves.length;

export function statusOfGame({ board, state }: Game): Status {
  return statusOf(board, state);
}

export function stateAfter({ board, moves, milestones }: Game, count: number): State {
  const milestone = Math.floor(count / MOVES_PER_MILESTONE);
  let state = milestones[milestone];
  for (const letter of moves.slice(milestone * MOVES_PER_MILESTONE, count)) state = press(board, state, keyOf(letter));
  return state;
}

/** Plays the letters until the game is won or lost. The first `ownCount` of them are the player's own. */
function extended(game: Game, letters: string, ownCount: number, undone = ""): Game {
  const { board, moves } = game;
  const milestones = [...game.milestones];
  let { state } = game;
  let played = 0;
  while (played < letters.length && statusOf(board, state) === "playing") {
    state = press(board, state, keyOf(letters[played++]));
    if ((moves.length + played) % MOVES_PER_MILESTONE === 0) milestones.push(state);
  }
  const ownMoves = game.ownMoves + (isPractice(game) ? 0 : Math.min(ownCount, played));
  return { board, moves: moves + letters.slice(0, played), ownMoves, state, milestones, undone, lastAction: "move" };
}

export function openGame(board: Board, moves: string, ownMoves = moves.length): Game {
  const state = startOf(board);
  const start: Game = { board, moves: "", ownMoves: 0, state, milestones: [state], undone: "", lastAction: "open" };
  return { ...extended(start, moves, ownMoves), lastAction: "open" };
}

function rewound(game: Game, to: number): Game {
  const { moves, ownMoves, milestones, undone } = game;
  if (to < 0 || to >= moves.length) return game;
  return {
    ...game,
    moves: moves.slice(0, to),
    ownMoves: Math.min(ownMoves, to),
    state: stateAfter(game, to),
    milestones: milestones.slice(0, Math.floor(to / MOVES_PER_MILESTONE) + 1),
    undone: moves.slice(to, ownMoves) + moves.slice(Math.max(to, ownMoves)).toLowerCase() + undone,
    lastAction: "back",
  };
}

function redone(game: Game): Game {
  const { undone } = game;
  const letter = undone.charAt(0).toUpperCase();
  return letter ? extended(game, letter, letter === undone[0] ? 1 : 0, undone.slice(1)) : game;
}

function moved(game: Game, letter: KeyLetter, isRepeat = false): Game {
  if (statusOfGame(game) !== "playing") return game;
  const { undone } = game;
  const next = extended(game, letter, 1, letter === undone.charAt(0).toUpperCase() ? undone.slice(1) : "");
  const isStill = next.state.left === game.state.left && next.state.right === game.state.right;
  return isStill && isRepeat ? game : next;
}

/** Returns the same game if the action changes nothing. */
export function act(game: Game, action: GameAction): Game {
  switch (action.type) {
    case "move":
      return moved(game, action.letter, action.isRepeat);
    case "borrow":
      return extended(game, action.letters, 0);
    case "rewind":
      return rewound(game, action.to);
    case "restart":
      return rewound(game, 0);
    case "undo":
      return rewound(game, game.moves.length - 1);
    case "redo":
      return redone(game);
  }
}
