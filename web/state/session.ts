// A level on the screen: the player's game, the games that can stand in front of it, and the help that was asked for.
//
//   watched    a copy on which the solution is played back
//   practice   a game that began with moves that were not the player's: a link's, or the solution's
//   own        the player's game, the only one whose win is a result
//
// The topmost that exists is shown, and takes the player's actions. Those under it stay as they are.
import type { Advice, Adviser } from "../search/advisers.js";
import { act, type Game, type GameAction, openGame, statusOfGame } from "./game.js";

export type Help = "hint" | "count" | "look" | "speed";

export interface Session {
  readonly own: Game;
  readonly practice?: Game | undefined;
  readonly watched?: Game | undefined;
  readonly adviser: Adviser;
  /** What was asked for at this position. */
  readonly help?: Help | undefined;
  /** "stepping" is one step that waits for the solver. More presses meanwhile add nothing. */
  readonly playback: "playing" | "paused" | "stepping";
  /** How many times faster than usual the solution is played. */
  readonly speed: number;
  /** Counts what the player did, so that a message is announced again even if its words are the same. */
  readonly turn: number;
}

export type SessionAction =
  | GameAction
  | { readonly type: "ask"; readonly help: Help }
  | { readonly type: "learn"; readonly advice: Advice }
  | { readonly type: "watch" | "step" | "faster" | "leave" }
  | { readonly type: "pause" }
  | { readonly type: "beat" };

/** At its fastest, the playback of a long solution still takes this many beats. */
const FEWEST_BEATS = 20;
const SHORT_SPEEDS = [1, 2, 4];
const LONG_SPEEDS = [1, 10, 100, 1000, 10_000];

export function openSession(own: Game, adviser: Adviser, practice?: Game): Session {
  return { own, practice, adviser, playback: "paused", speed: 1, turn: 0 };
}

export function shownGame({ watched, practice, own }: Session): Game {
  return watched ?? practice ?? own;
}

function nextSpeed({ adviser, speed }: Session): number {
  const long = LONG_SPEEDS.filter((each) => each * FEWEST_BEATS <= (adviser.shortest ?? 0));
  return (long.length > 1 ? long : SHORT_SPEEDS).find((each) => each > speed) ?? 1;
}

/** A little more speed comes from quicker beats, and much more from many moves in each. */
export function paceOf({ adviser, speed }: Session): { moves: number; milliseconds: number } {
  const usual = Math.max(90, Math.min(480, 16_000 / (adviser.shortest ?? 1)));
  return SHORT_SPEEDS.includes(speed)
    ? { moves: 1, milliseconds: usual / speed }
    : { moves: speed, milliseconds: usual };
}

/** Plays on along the best route, or first goes back to where there was one. */
function beat(session: Session): Session {
  const { watched, adviser, playback } = session;
  const outlook = watched && playback !== "paused" && adviser.outlookOf(watched);
  if (!outlook) return session;
  if (outlook.toGo === null && outlook.lastWinnable < 0) return { ...session, watched: undefined, playback: "paused" };
  const next =
    outlook.toGo === null
      ? act(watched, { type: "rewind", to: outlook.lastWinnable })
      : act(watched, { type: "playBack", letters: outlook.route(playback === "playing" ? paceOf(session).moves : 1) });
  const goesOn = playback === "playing" && statusOfGame(next) !== "won";
  return { ...session, watched: next, help: undefined, playback: goesOn ? "playing" : "paused" };
}

/** A game that is won already is watched from its start. A playback that has ended stays at its end. */
function watching(session: Session, playback: "playing" | "stepping"): Session {
  const shown = shownGame(session);
  const isWon = statusOfGame(shown) === "won";
  if (session.watched) return isWon ? session : { ...session, playback };
  return { ...session, playback, watched: openGame(shown.board, isWon ? "" : shown.moves) };
}

function played(session: Session, action: GameAction): Session {
  const { own, watched } = session;
  const shown = shownGame(session);
  const next = act(shown, action);
  if (next === shown) return session;
  if (shown === own) return { ...session, own: next };
  if (action.type !== "move") return watched ? { ...session, watched: next } : { ...session, practice: next };
  // No borrowed move lies behind the start, or behind the position of the player's own game.
  const base = shown.moves === "" ? act(own, { type: "restart" }) : own;
  return shown.moves === base.moves
    ? { ...session, own: act(base, action), practice: undefined, watched: undefined }
    : { ...session, practice: next, watched: undefined };
}

export function advance(before: Session, action: SessionAction): Session {
  if (action.type === "beat") return beat(before);
  if (action.type === "learn") return { ...before, adviser: before.adviser.knowing(action.advice) };
  if (action.type === "pause") return { ...before, playback: "paused" };
  const session: Session = { ...before, help: undefined, playback: "paused", turn: before.turn + 1 };
  switch (action.type) {
    case "ask":
      return { ...session, help: action.help };
    case "watch":
      return before.playback === "playing" ? session : watching(session, "playing");
    case "step":
      return beat(watching(session, "stepping"));
    case "faster":
      return { ...session, help: "speed", playback: before.playback, speed: nextSpeed(session) };
    case "leave":
      return session.watched ? { ...session, watched: undefined } : { ...session, practice: undefined };
    default:
      return played(session, action);
  }
}
