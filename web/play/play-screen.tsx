import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "../../src/draw/shapes.js";
import { SIDES } from "../../src/puzzle/board.js";
import type { KeyLetter } from "../../src/puzzle/rules.js";
import type { Drag } from "../board/gestures.js";
import { Maze } from "../board/maze-picture.js";
import { Trays } from "../board/trays.js";
import { useView } from "../board/use-view.js";
import { prepareEndless } from "../levels/endless-screen.js";
import { type Level, rememberLevel, showPlace } from "../levels/places.js";
import { counts, type Game, stateAfter, statusOfGame } from "../state/game.js";
import { capitalised, describeBall, describeRows, grouped } from "../state/narration.js";
import { createDraft } from "../storage/drafts.js";
import { store, useChangesOf } from "../storage/page-store.js";
import { resultOn } from "../storage/results.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Heading } from "../ui/focus.js";
import { ShareDialog } from "../ui/share-dialog.js";
import { useShortcuts } from "../ui/shortcuts.js";
import { Controls } from "./controls.js";
import { PlayStatus } from "./play-status.js";
import { type LiveSession, useSession } from "./use-session.js";

const SWIPE_PIXELS = 24;

/** One move a swipe, made as soon as its direction is plain. */
function swipe(start: Point, move: (letter: KeyLetter) => void): Drag {
  let isSpent = false;
  return {
    move([x, y]) {
      const [across, down] = [x - start[0], y - start[1]];
      if (isSpent || Math.hypot(across, down) < SWIPE_PIXELS) return;
      isSpent = true;
      if (Math.abs(across) > Math.abs(down)) move(across > 0 ? "R" : "L");
      else move(down > 0 ? "D" : "U");
    },
    end() {},
    cancel() {},
  };
}

function Score({ session, level }: { readonly session: LiveSession; readonly level: Level }): JSX.Element {
  useChangesOf(store);
  const { game, adviser, solver } = session;
  const { shortest } = adviser;
  const best = resultOn(store, level.code).best?.length;
  const unknown = solver.failure ? "unknown" : "…";
  return (
    <p class="score">
      <span class="count">
        <b>{grouped(game.moves.length)}</b> {game.moves.length === 1 ? "move" : "moves"}
      </span>
      <span class="chip">
        {shortest === null ? "no solution" : `best possible ${shortest === undefined ? unknown : grouped(shortest)}`}
      </span>
      {counts(game) ? (
        best !== undefined && <span class="chip">{`your best ${grouped(best)}${best === shortest ? " ★" : ""}`}</span>
      ) : (
        <span class="chip warning" title="Undo the moves that were not yours, and it counts again.">
          does not count
        </span>
      )}
    </p>
  );
}

function Description({ game, onClose }: { readonly game: Game; readonly onClose: () => void }): JSX.Element {
  const { board, state } = game;
  return (
    <Dialog title="The level in words" onClose={onClose}>
      <p>
        Two mazes of {board.size} by {board.size} cells. A cell is named by its column, then its row, from the top left.
        An edge with no wall is open.
      </p>
      {SIDES.map((side) => (
        <section key={side}>
          <h3>{capitalised(side)} maze</h3>
          <p>{describeBall(board, side, state[side])}</p>
          <ul class="rows">
            {describeRows(board[side]).map((row) => (
              <li key={row}>{row}</li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}

export function PlayScreen({ level }: { readonly level: Level }): JSX.Element {
  const session = useSession(level);
  const { game, outlook, help, playback, speed, dispatch } = session;
  const { board, moves, state } = game;
  const view = useView(board.size, state);
  const [dialog, setDialog] = useState<"share" | "describe">();
  const open = (name: "share" | "describe") => (): void => {
    if (playback === "playing") dispatch({ type: "watch" });
    setDialog(name);
  };
  const close = (): void => setDialog(undefined);
  const before = game.lastAction === "move" ? stateAfter(game, moves.length - 1) : undefined;
  const hint = help === "hint" && outlook?.toGo ? (outlook.route(1) as KeyLetter) : undefined;
  const edit = (): void =>
    location.assign(
      `#edit=${encodeURIComponent(level.draftId ?? createDraft(store, board, `Copy of ${level.title}`))}`,
    );

  useShortcuts({ i: open("describe") });
  useLayoutEffect(() => {
    if (location.hash === "") showPlace(level.place);
    if (level.endless) prepareEndless(level.endless);
    rememberLevel(level);
  }, [level]);

  return (
    <main class="screen play">
      <div class="masthead">
        <Heading text={level.title} />
        <Score session={session} level={level} />
        <div class="tools extras">
          <Button icon="look" shortcut="I" onClick={open("describe")}>
            Describe
          </Button>
          <Button icon="edit" onClick={edit}>
            Edit
          </Button>
          <Button icon="share" onClick={open("share")}>
            Share
          </Button>
        </div>
        <p class="rules">
          One key moves both balls. Get both on their flags at once.{" "}
          <span>Walls stop a ball. Holes and dotted edges drop it.</span>
        </p>
      </div>
      <Trays
        view={view}
        class={`${statusOfGame(game)} ${playback === "playing" && speed > 1 ? "handled" : ""}`}
        onPress={({ at }) => swipe(at, (letter) => dispatch({ type: "move", letter }))}
        trayProps={(side) => ({ role: "img", "aria-label": describeBall(board, side, state[side]) })}
      >
        {(side) => (
          <Maze
            grid={board[side]}
            side={side}
            ball={state[side]}
            hint={hint}
            bump={before?.[side] === state[side] ? { letter: moves[moves.length - 1], count: moves.length } : undefined}
          />
        )}
      </Trays>
      <PlayStatus session={session} level={level} />
      <Controls session={session} view={view} hint={hint} />
      {dialog === "share" && <ShareDialog board={board} moves={moves} movesLabel="Include my moves" onClose={close} />}
      {dialog === "describe" && <Description game={game} onClose={close} />}
    </main>
  );
}
