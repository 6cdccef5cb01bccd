// Endless play: each level is made while the player is busy with the one before.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { toCode } from "../../src/formats/code.js";
import type { Difficulty } from "../../src/generate/kinds.js";
import type { Board } from "../../src/puzzle/board.js";
import { generatingWorker, useTask } from "../search/searcher.js";
import { Button } from "../ui/button.js";
import { Heading } from "../ui/focus.js";

const upcoming = new Map<Difficulty, Promise<Board>>();

/** The next level. The worker starts on it now, unless it already has. */
export function prepareEndless(difficulty: Difficulty): Promise<Board> {
  const level = upcoming.get(difficulty) ?? generatingWorker.run("endless", difficulty);
  upcoming.set(difficulty, level);
  level.catch(() => upcoming.delete(difficulty));
  return level;
}

/** Shown for the moment that a level takes to make; the address then holds the level itself. */
export function EndlessScreen({ difficulty }: { readonly difficulty: Difficulty }): JSX.Element {
  const { output: board, errorText, retry } = useTask(difficulty, () => prepareEndless(difficulty));
  useLayoutEffect(() => {
    if (!board) return;
    upcoming.delete(difficulty);
    location.replace(`#level=${toCode(board)}&endless=${difficulty}`);
  }, [board]);
  return (
    <main class="screen levels">
      <Heading text={errorText ? "No level yet" : "Making a level…"} />
      <div class="row">
        <p role="status">{errorText}</p>
        {errorText && <Button onClick={retry}>Try again</Button>}
      </div>
    </main>
  );
}
