// A game on the screen: its saving, its outlook from the solver, and the help that the player asks for.
import { useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { Solution } from "../../src/search/solution.js";
import { type Level, showPlace } from "../levels/places.js";
import type { Outlook } from "../search/jobs.js";
import { useSearch } from "../search/searcher.js";
import { type Action, act, type Game, openGame, statusOfGame } from "../state/game.js";
import { progressOn, saveMoves } from "../state/progress.js";

export type Help = "hint" | "count" | "look";
export type Playback = "off" | "playing" | "paused";

export interface Session {
  readonly game: Game;
  readonly solution: Solution | undefined;
  readonly outlook: Outlook | undefined;
  /** What was asked for at this position. */
  readonly help: Help | undefined;
  readonly playback: Playback;
  /** The player's own action, which ends any playback. */
  play(action: Action): void;
  ask(help: Help): void;
  setPlayback(playback: Playback): void;
  step(): void;
}

/** Long solutions play faster. */
const paceFor = (length: number): number => Math.max(90, Math.min(480, 16_000 / length));

function startingGame({ board, code, sharedMoves, isTest }: Level): Game {
  return openGame(board, sharedMoves ?? (isTest ? "" : progressOn(code).moves), sharedMoves !== undefined);
}

export function useSession(level: Level): Session {
  const [game, dispatch] = useReducer(act, level, startingGame);
  const [asked, setAsked] = useState<{ help: Help; game: Game }>();
  const [playback, setPlayback] = useState<Playback>("off");
  const [stepsDue, setStepsDue] = useState(0);
  const solution = useSearch("solve", level.board);
  const outlook = useSearch(
    "outlook",
    useMemo(() => ({ board: game.board, moves: game.moves }), [game]),
  );

  useLayoutEffect(() => {
    if (game.lastAction === "open") return;
    // A game that began with a link's moves lives in the address, and leaves the player's own alone.
    if (level.sharedMoves) showPlace(game.isAssisted ? `${level.place}&moves=${game.moves}` : level.place);
    if (!game.isAssisted && !level.isTest) saveMoves(level.code, game.moves, statusOfGame(game) === "won");
  }, [game, level]);

  useLayoutEffect(() => {
    if (playback === "off" || !outlook) return undefined;
    const { route, lastWinnable } = outlook;
    if (route === null && lastWinnable >= 0) dispatch({ type: "rewind", to: lastWinnable });
    else if (!route) setPlayback("off");
    else if (stepsDue > 0) {
      setStepsDue(stepsDue - 1);
      dispatch({ type: "move", letter: route[0], isAssisted: true });
    } else if (playback === "playing") {
      const timer = setTimeout(() => setStepsDue(1), paceFor(game.moves.length + route.length));
      return () => clearTimeout(timer);
    }
    return undefined;
  }, [playback, outlook, stepsDue, game]);

  return {
    game,
    solution,
    outlook,
    playback,
    help: asked?.game === game ? asked.help : undefined,
    ask: (help) => setAsked({ help, game }),
    play(action) {
      setPlayback("off");
      dispatch(action);
    },
    setPlayback(next) {
      if (next !== "off" && statusOfGame(game) === "won") dispatch({ type: "rewind", to: 0 });
      setStepsDue(0);
      setPlayback(next);
    },
    step() {
      setPlayback("paused");
      setStepsDue((due) => due + 1);
    },
  };
}
