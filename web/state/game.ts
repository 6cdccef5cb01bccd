// A game without a screen: a level, a string of moves, and the history that Undo and Redo walk along.
import type { Board } from "../../src/puzzle/board.js";
import { type Status, statusOf } from "../../src/puzzle/playthrough.js";
import { type KeyLetter, keyOf, press, type State, startOf } from "../../src/puzzle/rules.js";

/** A game can run to millions of moves, so it keeps only one state in this many, and replays from the nearest. */
const MILESTONE_GAP = 256;
/** Stands for an undone Restart among the undone moves. */
const RESTART = "|";

export interface Game {
  readonly board: Board;
  readonly moves: string;
  readonly state: State;
  /** The states after 0, MILESTONE_GAP, 2 * MILESTONE_GAP... moves. */
  readonly milestones: readonly State[];
  /** Undone moves, the next to redo first. */
  readonly undone: string;
  /** The game that the latest Restart ended. Undo returns to it from the start of this one. */
  readonly beforeRestart: Game | undefined;
  readonly lastAction: "open" | "move" | "back";
}

export type GameAction =
  | { readonly type: "move"; readonly letter: KeyLetter; readonly isKeyHeld?: boolean }
  | { readonly type: "playBack"; readonly letters: string }
  | { readonly type: "rewind"; readonly to: number }
  | { readonly type: "undo" | "redo" | "restart" };

export function statusOfGame({ board, state }: Game): Status {
  return statusOf(board, state);
}

export function canUndo({ moves, beforeRestart }: Game): boolean {
  return moves !== "" || beforeRestart !== undefined;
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

export function openGame(board: Board, moves: string, beforeRestart?: Game): Game {
  const state = startOf(board);
  const start: Game = { board, moves: "", state, milestones: [state], undone: "", beforeRestart, lastAction: "open" };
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

function restarted(game: Game): Game {
  return { ...openGame(game.board, "", game), lastAction: "back" };
}

function undo(game: Game): Game {
  const { moves, undone, beforeRestart } = game;
  if (moves !== "" || !beforeRestart) return rewound(game, moves.length - 1);
  return { ...beforeRestart, undone: RESTART + undone, lastAction: "back" };
}

function redo(game: Game): Game {
  const { undone } = game;
  if (undone === "") return game;
  return { ...(undone[0] === RESTART ? restarted(game) : extended(game, undone[0])), undone: undone.slice(1) };
}

function moved(game: Game, letter: KeyLetter, isKeyHeld = false): Game {
  if (statusOfGame(game) !== "playing") return game;
  const next = letter === game.undone[0] ? redo(game) : { ...extended(game, letter), undone: "" };
  const isStill = next.state.left === game.state.left && next.state.right === game.state.right;
  return isStill && isKeyHeld ? game : next;
}

/** Returns the same game if the action changes nothing. */
export function act(game: Game, action: GameAction): Game {
  switch (action.type) {
    case "move":
      return moved(game, action.letter, action.isKeyHeld);
    case "playBack":
      return { ...extended(game, action.letters), undone: "" };
    case "rewind":
      return rewound(game, action.to);
    case "restart":
      return game.moves === "" ? game : restarted(game);
    case "undo":
      return undo(game);
    case "redo":
      return redo(game);
  }
}
