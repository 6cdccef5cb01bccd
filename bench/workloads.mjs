#!/usr/bin/env node
// Seeded benchmark inputs in the judge's format.
// Usage: workloads.mjs FAMILY [SEED] [COUNT] [SIZE] > input.txt
// With no arguments it lists the families; with "extra", the extra ones.

let state = 1;
function random() {
  state = (state + 0x9e3779b9) | 0;
  let z = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
  return ((z ^ (z >>> 15)) >>> 0) / 2 ** 32;
}
const below = (n) => Math.floor(random() * n);

/** Grids are (n + 1) x (n + 1), indexed y * (n + 1) + x, zero-based. */
function scatter(n, walls, border, holes) {
  const w = n + 1;
  const maze = { n, hole: new Uint8Array(w * w), top: new Uint8Array(w * w), left: new Uint8Array(w * w) };
  for (let y = 0; y <= n; y++)
    for (let x = 0; x <= n; x++) {
      if (x < n) maze.top[y * w + x] = random() < (y % n === 0 ? border : walls);
      if (y < n) maze.left[y * w + x] = random() < (x % n === 0 ? border : walls);
      if (x < n && y < n) maze.hole[y * w + x] = random() < holes;
    }
  return maze;
}

/** A perfect maze: one route between any two cells. */
function labyrinth(n) {
  const w = n + 1;
  const maze = scatter(n, 1, 1, 0);
  const seen = new Uint8Array(w * w);
  const stack = [below(n) * w + below(n)];
  seen[stack[0]] = 1;
  while (stack.length > 0) {
    const cell = stack.at(-1);
    const open = [1, -1, w, -w].filter(
      (d) => cell + d >= 0 && cell + d < n * w && (cell + d) % w < n && !seen[cell + d],
    );
    if (open.length === 0) {
      stack.pop();
      continue;
    }
    const step = open[below(open.length)];
    (Math.abs(step) === 1 ? maze.left : maze.top)[Math.max(cell, cell + step)] = 0;
    seen[cell + step] = 1;
    stack.push(cell + step);
  }
  return maze;
}

function placed(maze) {
  const { n } = maze;
  const anyCell = () => below(n) * (n + 1) + below(n);
  maze.ball = anyCell();
  do maze.flag = anyCell();
  while (maze.flag === maze.ball);
  maze.hole[maze.ball] = maze.hole[maze.flag] = 0;
  return maze;
}

/** Each flag can be reached alone, but no last move lands on both: one opens only upward, the other only downward. */
function hopeless(n) {
  const w = n + 1;
  return [0, 1].map((side) => {
    const maze = placed(scatter(n, 0.2, 1, 0));
    do maze.flag = (2 + below(n - 4)) * w + 2 + below(n - 4);
    while (Math.abs(maze.flag - maze.ball) <= w);
    const { flag } = maze;
    for (const cell of [flag - 1, flag + 1, side ? flag - w : flag + w]) maze.hole[cell] = 1;
    maze.left[flag] = maze.left[flag + 1] = maze.top[flag] = maze.top[flag + w] = 0;
    return maze;
  });
}

const pair = (make) => (n) => [placed(make(n)), placed(make(n))];
const families = {
  sparse: { count: 1500, size: 30, make: pair((n) => scatter(n, 0.08, 1, 0)) },
  dense: { count: 1000, size: 30, make: pair((n) => scatter(n, 0.35, 1, 0)) },
  holes: { count: 1200, size: 30, make: pair((n) => scatter(n, 0.25, 0.4, 0.08)) },
  labyrinth: { count: 1000, size: 30, make: pair(labyrinth) },
  hopeless: { count: 500, size: 30, make: hopeless },
  large: { count: 10, size: 100, make: pair((n) => scatter(n, 0.3, 1, 0.02)) },
  tiny: { count: 300000, size: 6, make: pair((n) => scatter(n, 0.25, 0.5, 0.1)) },
};

const twins = (make) => (n) => {
  const maze = make(n);
  const copy = () => placed({ ...maze });
  return [copy(), copy()];
};
/** One corridor that winds over the whole board, along the rows or along the columns. */
function corridor(n, alongRows) {
  const w = n + 1;
  const maze = scatter(n, 0, 1, 0);
  const at = (along, across) => (alongRows ? across * w + along : along * w + across);
  for (let across = 1; across < n; across++) {
    for (let along = 0; along < n; along++)
      (alongRows ? maze.top : maze.left)[at(along, across)] = along !== (across % 2) * (n - 1);
  }
  return { ...maze, ball: 0, flag: at((n % 2) * (n - 1), n - 1) };
}
const roomy = (n) => scatter(n, 0.08, 1, 0);
const walled = (n) => scatter(n, 0.25, 1, 0);
/** Checks that the speed is general. They are not part of the headline mean. */
const extraFamilies = {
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
  corridors: { count: 1, size: 128, make: (n) => [corridor(n, true), corridor(n, false)] },
};

function format(title, { n, hole, top, left, ball, flag }) {
  const cell = (i) => `${(i % (n + 1)) + 1},${Math.floor(i / (n + 1)) + 1}`;
  const list = (grid) =>
    [...grid.keys()]
      .filter((i) => grid[i])
      .map(cell)
      .join(" ");
  return `${title} MAZE:\n    hole: ${list(hole)}\n    h_wall: ${list(top)}\n    v_wall: ${list(left)}\n    ball: ${cell(ball)}\n    flag: ${cell(flag)}\n`;
}

const [name, seed = "1", count, size] = process.argv.slice(2);
const family = families[name] ?? extraFamilies[name];
if (!family) {
  console.log(Object.keys(name === "extra" ? extraFamilies : families).join("\n"));
  process.exit(name && name !== "extra" ? 2 : 0);
}
state = Math.imul(Number(seed), 0x2545f491);
const n = Number(size ?? family.size);
const puzzles = Array.from({ length: Number(count ?? family.count) }, () => {
  const [a, b] = family.make(n);
  return `SIZE: ${n}\n${format("LEFT", a)}${format("RIGHT", b)}\n`;
});
process.stdout.write(puzzles.join(""));
