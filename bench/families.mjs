// The benchmark's families of input, in groups.
import { readFileSync } from "node:fs";
import {
  below,
  cornerToCorner,
  drawn,
  hopeless,
  labyrinth,
  lostLabyrinths,
  placed,
  printPuzzle,
  random,
  rooms,
  scatter,
  seedWith,
  shuttle,
  singlePath,
  spiral,
  squareWave,
  turned,
  winding,
  withLoops,
} from "./mazes.mjs";

const pair = (make) => (n) => [placed(make(n)), placed(make(n))];
/** The headline mean is over these. */
const randomFamilies = {
  sparse: { count: 1500, size: 30, make: pair((n) => scatter(n, 0.08, 1, 0)) },
  dense: { count: 1000, size: 30, make: pair((n) => scatter(n, 0.35, 1, 0)) },
  holes: { count: 1200, size: 30, make: pair((n) => scatter(n, 0.25, 0.4, 0.08)) },
  labyrinth: { count: 1000, size: 30, make: pair(labyrinth) },
  loops: { count: 1000, size: 30, make: pair((n) => withLoops(labyrinth(n), 0.02)) },
  large: { count: 10, size: 100, make: pair((n) => scatter(n, 0.3, 1, 0.02)) },
  tiny: { count: 300000, size: 6, make: pair((n) => scatter(n, 0.25, 0.5, 0.1)) },
};

const eitherWay = (make) => (n) => (random() < 0.5 ? make(n) : make(n).reverse());
/** Long answers and thin frontiers. */
const thinFamilies = {
  rooms: { count: 20000, size: 30, make: eitherWay(rooms) },
  shuttle: { count: 3000, size: 30, make: eitherWay(shuttle) },
  winding: { count: 500, size: 30, make: eitherWay((n) => [winding(n, true), winding(n, false)]) },
  crossing: { count: 3, size: 100, make: (n) => [cornerToCorner(labyrinth(n)), cornerToCorner(labyrinth(n))] },
  "single-path": { count: 3, size: 100, make: (n) => [singlePath(n), singlePath(n)] },
};

const turnedAlike = (make) => (n) => {
  const form = below(8);
  return eitherWay(make)(n).map((maze) => turned(maze, form));
};
const turnedApart = (make) => (n) => [make(n), make(n)].map((maze) => turned(maze, below(8)));
/** Empty rooms, with the balls some way apart. They can come closer, but never as far apart as their flags are. */
const widerRooms = (n) => {
  const [left, right] = rooms(n);
  return [left, { ...right, ball: left.ball + below(n >> 2) * (n + 1) + below(n >> 2), flag: n >> 1 }];
};
const nextToFlag = (n) => rooms(n).map((maze) => ({ ...maze, flag: maze.ball + 1 }));
/** A ball's first move is a fall in one maze or the other, though each alone has the whole room. */
const trapped = (n) =>
  rooms(n).map((maze, side) => {
    for (const step of side ? [1, -1] : [n + 1, -n - 1]) maze.hole[maze.ball + step] = 1;
    return { ...maze, flag: 0 };
  });
/** Open edges and next to no text to read, and the balls are lost within a move or two. */
const bare = (n) =>
  [1, n + 1].map((step) => {
    const maze = { ...scatter(n, 0, 0, 0), ball: (n - 1) * (n + 2), flag: 0 };
    maze.hole[maze.ball - step] = 1;
    return maze;
  });
/** Empty rooms whose flags lie farther apart than the balls, which can only come closer. */
const farFlags = (n) => {
  const [left, right] = rooms(n);
  const near = (cell) => cell + below(n >> 2) * (n + 1) + below(n >> 2);
  return [
    { ...left, flag: near(0) },
    { ...right, ball: near(left.ball), flag: near(Math.floor(0.7 * n) * (n + 2)) },
  ];
};
/** Both balls have the same way to go, so the A* peer goes straight to the flags. */
const inStep = (n) => {
  const maze = cornerToCorner(scatter(n, 0.08, 1, 0));
  return [maze, maze];
};
const fromFile = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
/** Built to be slow for this solver and quick for one of the peers. */
const attackFamilies = {
  "turned-rooms": { count: 20000, size: 30, make: turnedAlike(rooms) },
  "wider-rooms": { count: 8000, size: 30, make: turnedAlike(widerRooms) },
  "far-flags": { count: 3000, size: 30, make: turnedAlike(farFlags) },
  "in-step": { count: 10000, size: 30, make: turnedAlike(inStep) },
  "one-move": { count: 50000, size: 30, make: turnedAlike(nextToFlag) },
  trapped: { count: 50000, size: 30, make: turnedAlike(trapped) },
  bare: { count: 40000, size: 30, make: bare },
  "turned-shuttle": { count: 2000, size: 30, make: turnedAlike(shuttle) },
  "turned-winding": { count: 500, size: 30, make: turnedApart((n) => winding(n, true)) },
  spirals: { count: 500, size: 30, make: turnedApart(spiral) },
  "square-waves": { count: 500, size: 30, make: turnedApart((n) => squareWave(n, 2 + below(5))) },
  "single-path-30": { count: 200, size: 30, make: (n) => [singlePath(n), singlePath(n)] },
  "lost-labyrinth": { count: 500, size: 30, make: turnedAlike(lostLabyrinths) },
  // Few states lie ahead of the start, and a flood behind the flags.
  "slow-route": { count: 10000, size: 30, text: fromFile("slow-route.inp") },
  // Labyrinths with loops, whose answer is near the farther ball's own distance.
  "wasted-table": { count: 5000, size: 30, text: fromFile("wasted-table.inp") },
  // Lost, in open mazes. The sweeps run dry long before the forward search does.
  "sweeps-run-dry": { count: 200, size: 30, text: fromFile("sweeps-run-dry.inp") },
  // Lost, with a few hundred states before the flags, where whole planes would sweep little but empty ones.
  "corridor-and-room": { count: 2000, size: 30, text: fromFile("corridor-and-room.inp") },
  // The worst that climb.mjs has found. The last is quick for the baseline, and the others for the A* peer.
  "climbed-lost": { count: 500, size: 30, text: fromFile("climbed-lost.inp") },
  "climbed-open": { count: 5000, size: 30, text: fromFile("climbed-open.inp") },
  "climbed-loops": { count: 2000, size: 30, text: fromFile("climbed-loops.inp") },
  climbed: { count: 2000, size: 30, text: fromFile("climbed.inp") },
  "climbed-rooms": { count: 2000, size: 30, text: fromFile("climbed-rooms.inp") },
};

const twins = (make) => (n) => {
  const maze = make(n);
  const copy = () => placed({ ...maze });
  return [copy(), copy()];
};
const roomy = (n) => scatter(n, 0.08, 1, 0);
const walled = (n) => scatter(n, 0.25, 1, 0);
const KINDS_OF_MAZE = [
  (n) => placed(scatter(n, 0, 1, 0)),
  (n) => placed(roomy(n)),
  (n) => placed(scatter(n, 0.25, 0.4, 0.08)),
  (n) => placed(labyrinth(n)),
  (n) => winding(n, true),
  (n) => shuttle(n)[1],
  spiral,
  drawn,
];
/** Two mazes of different kinds. */
const unlike = (n) => {
  const kinds = [...KINDS_OF_MAZE];
  return [0, 1].map(() => turned(kinds.splice(below(kinds.length), 1)[0](n), below(8)));
};
/** These behave like the mazes of micromouse contests. */
const drawnFamilies = {
  "drawn-16": { count: 8000, size: 16, make: (n) => [drawn(n), drawn(n)] },
  "drawn-32": { count: 1000, size: 32, make: (n) => [drawn(n), drawn(n)] },
  unlike: { count: 1000, size: 30, make: unlike },
};

/** Checks that the speed is general. */
const extraFamilies = {
  // This times little but Node's start.
  hopeless: { count: 500, size: 30, make: hopeless },
  "maze-open": { count: 1000, size: 30, make: (n) => [placed(labyrinth(n)), placed(roomy(n))] },
  "open-maze": { count: 1000, size: 30, make: (n) => [placed(roomy(n)), placed(labyrinth(n))] },
  twins: { count: 1000, size: 30, make: twins(walled) },
  "twin-mazes": { count: 1000, size: 30, make: twins(labyrinth) },
  "size-9": { count: 100000, size: 9, make: pair(walled) },
  "size-17": { count: 10000, size: 17, make: pair(walled) },
  "size-33": { count: 600, size: 33, make: pair(walled) },
  "size-65": { count: 40, size: 65, make: pair(walled) },
  "mazes-33": { count: 600, size: 33, make: pair(labyrinth) },
  "mazes-65": { count: 40, size: 65, make: pair(labyrinth) },
};

export const GROUPS = {
  random: randomFamilies,
  drawn: drawnFamilies,
  thin: thinFamilies,
  attack: attackFamilies,
  extra: extraFamilies,
};
export const FAMILIES = Object.assign({}, ...Object.values(GROUPS));

export function workload(name, seed, count = FAMILIES[name].count, size = FAMILIES[name].size) {
  seedWith(seed);
  const { make, text } = FAMILIES[name];
  return Array.from({ length: count }, () => (make ? printPuzzle(make(size)) : `${text}\n`)).join("");
}
