import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Point } from "../../src/draw/shapes.js";
import type { KeyLetter } from "../../src/puzzle/rules.js";
import type { Drag } from "../board/gestures.js";
import { Maze } from "../board/maze-picture.js";
import { Trays } from "../board/trays.js";
import { useView } from "../board/use-view.js";
import { prepareEndless } from "../levels/endless-screen.js";
import { draftPlaceOf, type Level } from "../levels/places.js";
import { ShareDialog } from "../levels/share-dialog.js";
import { isPractice, stateAfter, statusOfGame } from "../state/game.js";
import { describeBall, grouped } from "../state/narration.js";
import { createDraft } from "../storage/drafts.js";
import { progressOn } from "../storage/progress.js";
import { Button } from "../ui/button.js";
import { DescriptionDialog } from "../ui/description-dialog.js";
import { openDialog, shownDialog } from "../ui/dialog.js";
import { Heading } from "../ui/focus.js";
import { store } from "../ui/page-store.js";
import { Controls } from "./controls.js";
import { PlayStatus } from "./play-status.js";
import { type LiveSession, useSession } from "./use-session.js";

const SWIPE_PIXELS = 24;

/** One move per swipe, made as soon as its direction is clear. */
function swipe(start: Point, move: (letter: KeyLetter) => void): Drag {
  let hasMoved = false;
  return {
    move([x, y]) {
      const [across, down] = [x - start[0], y - start[1]];
      if (hasMoved || Math.hypot(across, down) < SWIPE_PIXELS) return;
      hasMoved = true;
      if (Math.abs(across) > Math.abs(down)) move(across > 0 ? "R" : "L");
      else move(down > 0 ? "D" : "U");
    },
  };
}

function Score({ session, level }: { readonly session: LiveSession; readonly level: Level }): JSX.Element {
  const { game, watched, adviser, solver } = session;
  const { shortest } = adviser;
  const best = progressOn(store, level.code).best?.length;
  const unknown = solver.errorText ? "unknown" : "…";
  return (
    <p class="score">
      <span class="count">
        <b>{grouped(game.moves.length)}</b> {game.moves.length === 1 ? "move" : "moves"}
      </span>
      <span class="chip">
        {shortest === null ? "no solution" : `best possible ${shortest === undefined ? unknown : grouped(shortest)}`}
      </span>
      {!watched && !isPractice(game) ? (
        best !== undefined && <span class="chip">{`your best ${grouped(best)}${best === shortest ? " ★" : ""}`}</span>
      ) : (
        <span class="chip warning" title="A win counts only if every move is your own.">
          {watched ? "watching" : "does not count"}
        </span>
      )}
    </p>
  );
}

export function PlayScreen({ level }: { readonly level: Level }): JSX.Element {
  const session = useSession(level);
  const { game, outlook, help, playback, speed, turn, dispatch } = session;
  const { board, moves, state } = game;
  const view = useView(board.size, state, turn);
  const dialog = shownDialog();
  const before = game.lastAction === "move" ? stateAfter(game, moves.length - 1) : undefined;
  const hint = help === "hint" && outlook?.toGo ? (outlook.route(1) as KeyLetter) : undefined;
  const edit = (): void => {
    const copy = (): string => createDraft(store, board, level.ownTitle ?? `Copy of ${level.title}`);
    location.assign(level.draftId === undefined ? `#edit=${copy()}` : `#${draftPlaceOf(level)}`);
  };

  useLayoutEffect(() => {
    if (level.endless) prepareEndless(level.endless);
  }, [level]);

  return (
    <main class="screen play">
      <div class="masthead">
        <Heading text={level.title} />
        <Score session={session} level={level} />
        <div class="tools extras">
          <Button icon="look" shortcut="I" onClick={() => openDialog("describe")}>
            Describe
          </Button>
          <Button icon="edit" onClick={edit}>
            Edit
          </Button>
          <Button icon="share" onClick={() => openDialog("share")}>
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
        board={board}
        class={`${statusOfGame(game)} ${playback === "playing" && speed > 1 ? "instant" : ""}`}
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
      {dialog === "share" && (
        <ShareDialog board={board} title={level.ownTitle} moves={moves} movesLabel="Include my moves" />
      )}
      {dialog === "describe" && <DescriptionDialog board={board} balls={state} />}
    </main>
  );
}
