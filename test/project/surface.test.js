// The names that the user docs show. To take one away needs an upgrade step in CHANGELOG.md.
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { doublemaze } from "../support/command.js";
import { read, SAMPLE } from "../support/files.js";

const VALUES =
  "DoublemazeError NotFoundError ParseError analyze check createPuzzle drawSvg drawText generate generateHardest minimumMoves move parse parseStream removeClutter replay solve stringify";
const TYPES = "KeyLetter Position Problem Puzzle PuzzleDraft Solution Status";
const FLAGS = {
  solve: "moves json from engine jobs",
  check: "strict from",
  convert: "to sort unique from",
  replay: "puzzle from",
  show: "puzzle after steps ascii svg solution from",
  analyze: "json from",
  generate:
    "size count style walls holes min-moves max-moves unsolvable difficulty hardest time effort suite force seed to jobs",
  stress: "count timeout memory seed save force json ascii tests",
  grade: "tests csv json timeout memory seed jobs feedback xlsx force upload worksheet sandbox",
  play: "port no-open export force from",
  submission: "language output force",
};
const words = (text) => text.match(/\S+/g) ?? [];

test("the library exports these values", () => {
  expect(Object.keys(library).sort()).toEqual(words(VALUES));
});

test("and these types", () => {
  expect(read("dist/types/index.d.ts").match(/\w+/g)).toEqual(expect.arrayContaining(words(TYPES)));
});

test("which the library's page all shows", () => {
  const shown = read("docs/library.md").match(/(?<=`)\w+/g);
  expect(words(`${VALUES} ${TYPES}`).filter((name) => !shown.includes(name))).toEqual([]);
});

test.each(Object.entries(FLAGS))("%s has its flags, and examples", (command, flags) => {
  const { status, stdout } = doublemaze([command, "--help"]);
  expect(status).toBe(0);
  expect(stdout).toContain(`Examples:\n  doublemaze ${command}`);
  expect([...stdout.matchAll(/^ {2}--([\w-]+)/gm)].map(([, flag]) => flag)).toEqual(words(flags));
});

test("--version is the package's", () => {
  expect(doublemaze(["--version"]).stdout).toBe(`${JSON.parse(read("package.json")).version}\n`);
});

test.each(["puzzles-1.jsonl", "codes-1.txt"])("the stored %s opens", (name) => {
  expect(library.stringify(library.parse(read(`test/stored/${name}`)))).toBe(SAMPLE);
});

test.each(["titled-puzzles-1.jsonl", "titled-codes-1.txt"])("the stored %s opens with its titles", (name) => {
  const puzzles = library.parse(read(`test/stored/${name}`));
  expect(library.stringify(puzzles)).toBe(SAMPLE);
  expect(puzzles.map(({ title }) => title)).toEqual(["Pràctica #1", "# 2, “easy”"]);
});
