// A session on the screen: its saving, its questions to the solver, and the clock of its playback.
import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { describeSolution } from "../../src/search/solution.js";
import { type Level, MOST_LINKED_MOVES, showPlace } from "../levels/places.js";
import { adviserFor, type Outlook } from "../search/advisers.js";
import { type JobState, useJob } from "../search/searcher.js";
import { counts, openGame, statusOfGame } from "../state/game.js";
import { advance, openSession, type Session, type SessionAction } from "../state/session.js";
import { store } from "../storage/page-store.js";
import { resultOn, saveMoves } from "../storage/results.js";

export interface LiveSession extends Session {
  readonly outlook: Outlook | undefined;
  /** Why the level has no solution, if it has none. */
  readonly impossibility: string | undefined;
  readonly solver: JobState<unknown>;
  dispatch(action: SessionAction): void;
}

/** In milliseconds. Long solutions play faster. */
const beatFor = (length: number): number => Math.max(90, Math.min(480, 16_000 / length));
/** Safari throws if the address changes too often. */
const ADDRESS_DELAY_MILLISECONDS = 350;

function startingSession({ board, code, sharedMoves, draftId }: Level): Session {
  const moves = sharedMoves ?? (draftId === undefined ? resultOn(store, code).moves : "");
  return openSession(openGame(board, moves, sharedMoves === undefined), adviserFor(board));
}

export function useSession(level: Level): LiveSession {
  const [session, dispatch] = useReducer(advance, level, startingSession);
  const { game, adviser, playback } = session;
  const { board, code, place, sharedMoves, draftId } = level;
  const outlook = useMemo(() => adviser.outlookOf(game), [adviser, game]);
  const question = useMemo(() => adviser.questionAbout(game), [adviser, game]);
  const solver = useJob(
    "advise",
    useMemo(() => (question === undefined ? undefined : { board, moves: question }), [board, question]),
  );
  const answer = useJob("answer", adviser.shortest === null ? code : undefined).output;
  useLayoutEffect(() => solver.output && dispatch({ type: "learn", advice: solver.output }), [solver.output]);

  // A game that began with a link's moves lives in the address, and leaves the player's own alone.
  const isLinked = sharedMoves !== undefined && game.ownMoves === 0;
  useLayoutEffect(() => {
    if (game.lastAction === "open") return undefined;
    if (counts(game) && !isLinked && draftId === undefined)
      saveMoves(store, code, game.moves, statusOfGame(game) === "won");
    if (sharedMoves === undefined) return undefined;
    if (!isLinked) return showPlace(place);
    if (game.moves.length > MOST_LINKED_MOVES) return undefined;
    const timer = setTimeout(() => showPlace(`${place}&moves=${game.moves}`), ADDRESS_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [game]);

  useLayoutEffect(() => {
    if (!outlook || playback === "off" || playback === "paused") return undefined;
    const delay = playback === "playing" ? beatFor(adviser.shortest ?? 1) : 0;
    const timer = setTimeout(() => dispatch({ type: "beat" }), delay);
    return () => clearTimeout(timer);
  }, [playback, outlook]);

  const reason = answer ? describeSolution(answer) : "No solution";
  return { ...session, outlook, solver, dispatch, impossibility: adviser.shortest === null ? reason : undefined };
}
