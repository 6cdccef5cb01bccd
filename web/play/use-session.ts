// A session on the screen: its saving, its address, its questions to the solver, and the clock of its playback.
import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { describeSolution } from "../../src/search/solution.js";
import { rememberPlace, showPlace } from "../levels/navigation.js";
import { type Level, MOST_LINKED_MOVES, withMoves } from "../levels/places.js";
import type { Outlook } from "../search/advisers.js";
import { type JobState, useJob } from "../search/searcher.js";
import type { Game } from "../state/game.js";
import { resumeSession, saveOwnGame, savePractice } from "../state/saved-session.js";
import { advance, paceOf, type Session, type SessionAction, shownGame } from "../state/session.js";
import { store } from "../storage/page-store.js";
import { onDialogOpened } from "../ui/dialog.js";

export interface LiveSession extends Session {
  /** The one that is shown. */
  readonly game: Game;
  readonly outlook: Outlook | undefined;
  /** Why the level has no solution, if it has none. */
  readonly impossibility: string | undefined;
  readonly solver: JobState<unknown>;
  dispatch(action: SessionAction): void;
}

/** Safari throws if the address changes too often. */
const ADDRESS_DELAY_MILLISECONDS = 350;

/** The address names the puzzle, and holds the moves of a practice game, so that a reload shows the same. */
function useAddress(level: Level, practice: Game | undefined): void {
  const moves = practice?.moves ?? "";
  useLayoutEffect(() => {
    if (moves.length > MOST_LINKED_MOVES) return undefined;
    const place = withMoves(level.place, moves);
    rememberPlace(place);
    if (!practice) return showPlace(place);
    const timer = setTimeout(() => showPlace(place), ADDRESS_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [moves, practice === undefined]);
}

export function useSession(level: Level): LiveSession {
  const [session, dispatch] = useReducer(advance, level, () => resumeSession(store, level));
  const { own, practice, adviser, playback } = session;
  const { board, code } = level;
  const game = shownGame(session);
  const outlook = useMemo(() => adviser.outlookOf(game), [adviser, game]);
  const question = useMemo(() => adviser.questionAbout(game), [adviser, game]);
  const solver = useJob(
    "advise",
    useMemo(() => (question === undefined ? undefined : { board, moves: question }), [board, question]),
  );
  const answer = useJob("answer", adviser.shortest === null ? code : undefined).output;
  useLayoutEffect(() => solver.output && dispatch({ type: "learn", advice: solver.output }), [solver.output]);

  useLayoutEffect(() => saveOwnGame(store, level, own), [own]);
  useLayoutEffect(() => practice && savePractice(store, level, practice), [practice]);
  useAddress(level, practice);

  useLayoutEffect(() => onDialogOpened(() => dispatch({ type: "pause" })), []);
  useLayoutEffect(() => {
    if (!outlook || playback === "paused") return undefined;
    const delay = playback === "playing" ? paceOf(session).milliseconds : 0;
    const timer = setTimeout(() => dispatch({ type: "beat" }), delay);
    return () => clearTimeout(timer);
  }, [playback, outlook]);

  const reason = answer ? describeSolution(answer) : "No solution";
  return { ...session, game, outlook, solver, dispatch, impossibility: adviser.shortest === null ? reason : undefined };
}
