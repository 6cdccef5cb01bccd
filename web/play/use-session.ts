// A session on the screen: its address, its questions to the solver, and the clock of its playback.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { describeSolution } from "../../src/search/solution.js";
import { showLevel } from "../levels/navigation.js";
import type { Level } from "../levels/places.js";
import type { Outlook } from "../search/advisers.js";
import { type JobState, useJob } from "../search/searcher.js";
import { Store } from "../storage/store.js";
import { shownDialog } from "../ui/dialog.js";
import { store } from "../ui/page-store.js";
import { redraw } from "../ui/redraw.js";
import { PlayerGame } from "./player-game.js";
import { Session, type SessionAction } from "./session.js";

const tabStore = new Store(() => sessionStorage);

export interface LiveSession extends Omit<Session, "act" | "pace"> {
  readonly outlook: Outlook | undefined;
  /** Why the level has no solution, if it has none. */
  readonly impossibility: string | undefined;
  readonly solver: JobState<unknown>;
  dispatch(action: SessionAction): void;
}

export function useSession(level: Level): LiveSession {
  const { board, code, draftId } = level;
  // A test play is kept in memory only, as each edit makes it another puzzle.
  const [session] = useState(() => {
    const [shared, own] = [store, tabStore].map((each) => (draftId === undefined ? each : new Store(() => undefined)));
    return new Session(new PlayerGame(shared, own, level));
  });
  useLayoutEffect(() => session.player.show(), []);
  const dispatch = (action: SessionAction): void => {
    session.act(action);
    redraw();
  };
  const { game, adviser, playback } = session;
  const outlook = useMemo(() => adviser.outlookOf(game), [adviser, game]);
  const question = useMemo(() => adviser.questionAbout(game), [adviser, game]);
  const solver = useJob(
    "advise",
    useMemo(() => (question === undefined ? undefined : { board, moves: question }), [board, question]),
  );
  const answer = useJob("answer", adviser.shortest === null ? code : undefined).output;
  useLayoutEffect(() => solver.output && dispatch({ type: "learn", advice: solver.output }), [solver.output]);

  const hasMoves = session.player.game.moves !== "";
  useLayoutEffect(() => showLevel(level, hasMoves), [hasMoves]);

  const dialog = shownDialog();
  useLayoutEffect(() => dialog && dispatch({ type: "pause" }), [dialog]);
  useLayoutEffect(() => {
    if (!outlook || playback === "paused") return undefined;
    const timer = setTimeout(() => dispatch({ type: "tick" }), playback === "playing" ? session.pace.milliseconds : 0);
    return () => clearTimeout(timer);
  }, [playback, outlook]);

  const reason = answer ? describeSolution(answer) : "No solution";
  return { ...session, game, outlook, solver, dispatch, impossibility: adviser.shortest === null ? reason : undefined };
}
