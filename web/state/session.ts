// A game with the help around it: what the player has asked for, and the playback of the solution.
import type { Advice, Adviser } from "../search/advisers.js";
import { act, type Game, type GameAction, statusOfGame } from "./game.js";

export type Help = "hint" | "count" | "look";

export interface Session {
  readonly game: Game;
  readonly adviser: Adviser;
  /** What was asked for at this position. */
  readonly help?: Help | undefined;
  /** "stepping" is one step that waits for the solver. More presses meanwhile add nothing. */
  readonly playback: "off" | "playing" | "paused" | "stepping";
  /** Moves for each beat of the playback. */
  readonly speed: number;
  /** Counts what the player did, so that a message is announced again even if its words are the same. */
  readonly turn: number;
}

export type SessionAction =
  | GameAction
  | { readonly type: "ask"; readonly help: Help }
  | { readonly type: "learn"; readonly advice: Advice }
  | { readonly type: "watch" | "step" | "stop" | "faster" }
  | { readonly type: "beat" };

/** At its fastest, a playback still takes this many beats. */
const FEWEST_BEATS = 20;

export function openSession(game: Game, adviser: Adviser): Session {
  return { game, adviser, playback: "off", speed: 1, turn: 0 };
}

/** Ten times the speed, or 1 again once that would be too fast to watch. */
export function nextSpeed({ adviser, speed }: Session): number {
  return (adviser.shortest ?? 0) >= 10 * speed * FEWEST_BEATS ? 10 * speed : 1;
}

/** Plays on along the best route, or first goes back to where there was one. */
function beat(session: Session): Session {
  const { game, adviser, playback, speed } = session;
  if (playback !== "playing" && playback !== "stepping") return session;
  const outlook = adviser.outlookOf(game);
  if (!outlook) return session;
  if (outlook.toGo === null && outlook.lastWinnable < 0) return { ...session, playback: "off" };
  const next =
    outlook.toGo === null
      ? act(game, { type: "rewind", to: outlook.lastWinnable })
      : act(game, { type: "playBack", letters: outlook.route(playback === "playing" ? speed : 1) });
  const going = playback === "playing" ? "playing" : "paused";
  return { ...session, game: next, help: undefined, playback: statusOfGame(next) === "won" ? "off" : going };
}

export function advance(before: Session, action: SessionAction): Session {
  if (action.type === "beat") return beat(before);
  if (action.type === "learn") return { ...before, adviser: before.adviser.knowing(action.advice) };
  const session = { ...before, help: undefined, turn: before.turn + 1 };
  const { game, playback } = session;
  const isWon = statusOfGame(game) === "won";
  switch (action.type) {
    case "ask":
      return { ...session, help: action.help, playback: playback === "playing" ? "paused" : playback };
    case "watch":
      if (playback === "playing") return { ...session, playback: "paused" };
      return { ...session, playback: "playing", game: isWon ? act(game, { type: "rewind", to: 0 }) : game };
    case "step":
      return isWon ? session : beat({ ...session, playback: "stepping" });
    case "stop":
      return { ...session, playback: "off" };
    case "faster":
      return { ...session, speed: nextSpeed(session) };
    default:
      return { ...session, playback: "off", game: act(game, action) };
  }
}
