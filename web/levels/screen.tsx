import type { JSX } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import { toCode } from "../../src/formats/code.js";
import { GRADES } from "../../src/generate/grade.js";
import { DIFFICULTIES, type Difficulty } from "../../src/generate/kinds.js";
import { counted } from "../../src/puzzle/words.js";
import { capitalised } from "../state/narration.js";
import { progressOn } from "../state/progress.js";
import { Heading } from "../ui/heading.js";
import { type Entry, LISTS, type ListName } from "./catalog.js";
import { takeEndless } from "./endless.js";

function Tile({ entry, place }: { readonly entry: Entry; readonly place: string }): JSX.Element {
  const best = progressOn(entry.code).best?.length;
  const isPerfect = best !== undefined && best === entry.length;
  const result =
    best === undefined ? "not solved" : `solved in ${counted(best, "move")}${isPerfect ? ", the best possible" : ""}`;
  return (
    <a
      class={`tile ${best === undefined ? "" : "solved"} ${isPerfect ? "perfect" : ""}`}
      href={`#${place}`}
      aria-label={`${entry.title}, ${result}`}
    >
      <b>{entry.label}</b>
      <small>{best === undefined ? "·" : `${isPerfect ? "★" : "✓"} ${best}`}</small>
    </a>
  );
}

function Chapters({ list }: { readonly list: ListName }): JSX.Element {
  const entries = LISTS[list];
  return (
    <>
      {[...new Set(entries.map(({ chapter }) => chapter))].map((chapter) => (
        <section key={chapter}>
          <h2>{chapter}</h2>
          <div class="tiles">
            {entries.map(
              (entry, index) =>
                entry.chapter === chapter && <Tile key={entry.title} entry={entry} place={`${list}=${index + 1}`} />,
            )}
          </div>
        </section>
      ))}
    </>
  );
}

export function LevelsScreen(): JSX.Element {
  const [, refresh] = useReducer((count: number, _: Event) => count + 1, 0);
  useEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  const solved = LISTS.campaign.filter(({ code }) => progressOn(code).best !== null).length;
  return (
    <main class="screen levels">
      <Heading text="Levels" />
      <p class="quiet">
        {solved} of {LISTS.campaign.length} solved. A ★ marks the fewest moves possible.
      </p>
      <Chapters list="file" />
      <Chapters list="campaign" />
      <section>
        <h2>Endless</h2>
        <div class="tiles wide">
          {DIFFICULTIES.map((difficulty) => (
            <a key={difficulty} class="tile" href={`#endless=${difficulty}`}>
              <b>{capitalised(difficulty)}</b>
              <small>
                {GRADES[difficulty].length} to {GRADES[difficulty].longest} moves
              </small>
            </a>
          ))}
        </div>
      </section>
      <Chapters list="record" />
      <p class="quiet">The puzzle is Jutge.org problem P62313, by Jordi Petit.</p>
    </main>
  );
}

/** Shown for the moment that a level takes to make; the address then holds the level itself. */
export function EndlessScreen({ difficulty }: { readonly difficulty: Difficulty }): JSX.Element {
  useEffect(() => {
    let isWanted = true;
    takeEndless(difficulty).then(
      (board) => isWanted && location.replace(board ? `#level=${toCode(board)}&endless=${difficulty}` : "#levels"),
    );
    return () => {
      isWanted = false;
    };
  }, [difficulty]);
  return (
    <main class="screen levels">
      <Heading text="Making a level…" />
    </main>
  );
}
