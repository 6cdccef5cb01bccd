// A game without a screen: a level and a string of moves are the whole state.
import type { Board } from "../../src/puzzle/board.js";
import { type Status, statesAlong, statusOf } from "../../src/puzzle/play.js";
import { keyOf, press, type State } from "../../src/puzzle/rules.js";

export interface Game {
  readonly board: Board;
  readonly moves: string;
  /** The start, and the state after each move. */
  readonly states: readonly State[];
  /** Undone moves, the next to redo first. */
  readonly undone: string;
  /** Not the player's own work: played back, or brought by a link. */
  readonly isAssisted: boolean;
  readonly lastAction: "open" | "move" | "back";
}

export type Action =
  | { readonly type: "move"; readonly letter: string; readonly isAssisted?: boolean }
  | { readonly type: "rewind"; readonly to: number }
  | { readonly type: "undo" | "redo" };

export function openGame(board: Board, moves: string, isAssisted: boolean): Game {
  const states = statesAlong(board, moves);
  return { board, states, moves: moves.slice(0, states.length - 1), undone: "", isAssisted, lastAction: "open" };
}

export function stateOf({ states }: Game): State {
  return states[states.length - 1];
}

export function statusOfGame(game: Game): Status {
  return statusOf(game.board, stateOf(game));
}

export function act(game: Game, action: Action): Game {
  const { board, moves, states, undone } = game;
  switch (action.type) {
    case "undo":
      return act(game, { type: "rewind", to: moves.length - 1 });
    case "redo":
      return undone === "" ? game : act(game, { type: "move", letter: undone[0], isAssisted: game.isAssisted });
    case "rewind": {
      const { to } = action;
      if (to < 0 || to >= moves.length) return game;
      return {
        board,
        moves: moves.slice(0, to),
        states: states.slice(0, to + 1),
        undone: moves.slice(to) + undone,
        isAssisted: game.isAssisted,
        lastAction: "back",
      };
    }
    case "move": {
      if (statusOfGame(game) !== "playing") return game;
      const { letter, isAssisted = false } = action;
      // The player's own first move starts a game of their own, with nobody else's moves left to redo.
      const isTakenOver = game.isAssisted && !isAssisted && moves === "";
      return {
        board,
        moves: moves + letter,
        states: [...states, press(board, stateOf(game), keyOf(letter))],
        undone: undone[0] === letter && !isTakenOver ? undone.slice(1) : "",
        isAssisted: isAssisted || (game.isAssisted && !isTakenOver),
        lastAction: "move",
      };
    }
  }
}
