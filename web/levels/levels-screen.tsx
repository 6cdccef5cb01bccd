import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../../src/common/wording.js";
import { GRADES } from "../../src/generate/difficulty.js";
import { DIFFICULTIES } from "../../src/generate/kinds.js";
import { Thumbnail } from "../board/maze-picture.js";
import { useJob } from "../search/searcher.js";
import { capitalised, grouped } from "../state/narration.js";
import { isUnderWay } from "../storage/games.js";
import { progressOn } from "../storage/progress.js";
import { Button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { Heading } from "../ui/focus.js";
import { store } from "../ui/page-store.js";
import { type ListedLevel, type ListName, sizeIn } from "./catalog.js";
import { gamesUnderWay } from "./games-under-way.js";
import { LISTS, PACK } from "./navigation.js";
import { placeInList } from "./places.js";
import { UnderWayList } from "./under-way-list.js";

const answers = new Map<string, number>();
let lastSeen = { scrollTop: 0, latestGame: "" };

/** The campaign comes with its answers. Any other is worked out once there is a result to compare it with. */
function useShortest({ code, length }: ListedLevel, isSolved: boolean): number | undefined {
  const { output } = useJob("answer", isSolved && length === undefined && !answers.has(code) ? code : undefined);
  if (output?.solvable) answers.set(code, output.length);
  return length ?? answers.get(code);
}

function Tile({ level, place }: { readonly level: ListedLevel; readonly place: string }): JSX.Element {
  const { best, games } = progressOn(store, level.code);
  const shortest = useShortest(level, best !== null);
  const isPerfect = best !== null && best.length === shortest;
  const words = [
    level.title,
    best === null ? "not solved" : `solved in ${counted(best.length, "move")}`,
    isPerfect && "the best possible",
    games.some(isUnderWay) && "under way",
  ];
  return (
    <a
      class={`tile ${best === null ? "" : "solved"} ${isPerfect ? "perfect" : ""}`}
      href={`#${place}`}
      aria-label={words.filter(Boolean).join(", ")}
    >
      <Thumbnail code={level.code} />
      <b>{level.label}</b>
      <small>{best !== null && `${isPerfect ? "★" : "✓"} ${grouped(best.length)}`}</small>
      {level.ownTitle && <span class="tile-title">{level.ownTitle}</span>}
      {games.some(isUnderWay) && <small class="under-way">under way</small>}
    </a>
  );
}

function isListed(list: ListName, { code }: ListedLevel): boolean {
  if (list !== "former") return true;
  const { best, games } = progressOn(store, code);
  return (best !== null || games.some(isUnderWay)) && !LISTS.record.some((record) => record.code === code);
}

function Chapters({ list }: { readonly list: ListName }): JSX.Element {
  const tiles = LISTS[list]
    .map((level, index) => ({ level, place: placeInList(LISTS, list, index) }))
    .filter(({ level }) => isListed(list, level));
  if (list === "record") tiles.sort((a, b) => sizeIn(a.level.code) - sizeIn(b.level.code));
  return (
    <>
      {[...new Set(tiles.map(({ level }) => level.chapter))].map((chapter) => (
        <section key={chapter}>
          <h2>{chapter}</h2>
          <div class="tiles">
            {tiles.map((tile) => tile.level.chapter === chapter && <Tile key={tile.place} {...tile} />)}
          </div>
        </section>
      ))}
    </>
  );
}

function solvedIn(list: ListName): string {
  const solved = LISTS[list].filter(({ code }) => progressOn(store, code).best !== null).length;
  return `${grouped(solved)} of ${grouped(LISTS[list].length)} solved`;
}

export function LevelsScreen(): JSX.Element {
  const list = useRef<HTMLElement>(null);
  const games = gamesUnderWay(store, LISTS);
  const latestGame = `${games[0]?.place} ${games[0]?.standing}`;
  // The list opens where it was left, unless there is a new game to see at its top.
  useLayoutEffect(() => {
    if (games.length === 0 || latestGame === lastSeen.latestGame) list.current?.scrollTo(0, lastSeen.scrollTop);
    else lastSeen = { scrollTop: 0, latestGame };
  }, []);
  const rememberScroll = (): void => {
    if (list.current) lastSeen = { scrollTop: list.current.scrollTop, latestGame };
  };
  return (
    <main ref={list} class="screen levels" onScroll={rememberScroll}>
      <div class="row">
        <Heading text="Levels" />
        <Button onClick={() => openDialog("backup")}>Backup</Button>
      </div>
      <p class="quiet">{solvedIn(PACK ? "file" : "campaign")}. A ★ means the fewest moves possible.</p>
      <UnderWayList games={games} />
      <Chapters list="file" />
      {PACK && (
        <p class="quiet built-in">The levels below come with Doublemaze. Its campaign has {solvedIn("campaign")}.</p>
      )}
      <Chapters list="campaign" />
      <section>
        <h2>Endless</h2>
        <div class="tiles wide">
          {DIFFICULTIES.map((difficulty) => (
            <a key={difficulty} class="tile endless" href={`#endless=${difficulty}`}>
              <b>{capitalised(difficulty)}</b>
              <small>
                {GRADES[difficulty].length} to {GRADES[difficulty].longest} moves
              </small>
            </a>
          ))}
        </div>
      </section>
      <Chapters list="record" />
      <Chapters list="former" />
      <p class="quiet">The puzzle is Jutge.org problem P62313, by Jordi Petit.</p>
    </main>
  );
}
