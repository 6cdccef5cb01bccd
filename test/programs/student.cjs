// A student's solution, written apart from the product, with one fault switched on by its argument.
const { readFileSync, writeSync } = require("node:fs");

const faults = new Set(process.argv[2]?.split("+"));
const has = (name) => faults.has(name);
const KEYS = [
  [0, 1],
  [-1, 0],
  [1, 0],
  [0, -1],
];
const STRIDE = has("short-rows") ? 31 : 32;
const seen = new Uint8Array(1 << 20);
let lastWalls = new Set();

function readMaze(lines, size) {
  const pairs = (line) =>
    [
      ...line
        .slice(0, has("short-buffer") ? 255 : undefined)
        .matchAll(has("one-digit") ? /(\d),(\d)/g : /(\d+),(\d+)/g),
    ].map(([, x, y]) => (has("swapped-axes") ? [+y, +x] : [+x, +y]));
  const set = (line, dx = 0, dy = 0) =>
    new Set(
      pairs(line)
        .filter(([x, y]) => !has("no-far-walls") || Math.max(x, y) <= size)
        .map(([x, y]) => (y + dy) * 64 + x + dx),
    );
  const shift = has("walls-far-side") ? 1 : 0;
  const maze = {
    holes: set(lines[0]),
    above: set(lines[1], 0, shift),
    left: set(lines[2], shift, 0),
    ball: pairs(lines[3])[0],
    flag: pairs(lines[4])[0],
  };
  if (has("swapped-walls")) [maze.above, maze.left] = [maze.left, maze.above];
  if (has("stale-walls") && maze.left.size === 0) maze.left = lastWalls;
  lastWalls = maze.left;
  if (has("empty-list-crash") && maze.holes.size === 0) throw new Error("cannot read an empty list");
  return maze;
}

/** The cell after a key, as y * STRIDE + x, or 0 for a fall. */
function roll(maze, size, x, y, [dx, dy]) {
  const here = y * STRIDE + x;
  const [toX, toY] = [x + dx, y + dy];
  const isHole = maze.holes.has(toY * 64 + toX) && !has("holes-ignored");
  const far = has("short-rows") && toX === 31 ? -1 : Math.max(y, toY) * 64 + Math.max(x, toX);
  if (has("sticky-flags") && x === maze.flag[0] && y === maze.flag[1]) return here;
  if (has("hole-before-wall") && isHole) return 0;
  const isOutside = toX < 1 || toY < 1 || toX > size || toY > size;
  if (has("edge-before-wall") && isOutside) return 0;
  if ((dx ? maze.left : maze.above).has(far)) return here;
  if (isOutside) return has("edge-blocks") ? here : 0;
  if (isHole) return has("holes-block") ? here : 0;
  return has("balls-slide") ? roll(maze, size, toX, toY, [dx, dy]) : toY * STRIDE + toX;
}

function solve(size, ...mazes) {
  const [left, right] = mazes.map((maze) => {
    const moves = new Int32Array(4096);
    for (let y = 1; y <= size; y++)
      for (let x = 1; x <= size; x++)
        for (let key = 0; key < 4; key++) moves[4 * (y * STRIDE + x) + key] = roll(maze, size, x, y, KEYS[key]);
    return moves;
  });
  const [start, goal] = ["ball", "flag"].map((piece) =>
    mazes.reduce((state, maze) => state * 1024 + maze[piece][1] * STRIDE + maze[piece][0], 0),
  );
  const queue = [start];
  const depths = [has("one-too-many") - has("one-too-few")];
  let answer = "OOPS";
  seen[start] = 1;
  for (let head = 0; head < queue.length && answer === "OOPS"; head++) {
    if (has("depth-first"))
      for (const list of [queue, depths]) [list[head], list[list.length - 1]] = [list.at(-1), list[head]];
    const [a, b] = [queue[head] >> 10, queue[head] & 1023];
    if (has("either-ball") && (a === goal >> 10 || b === (goal & 1023))) answer = depths[head];
    if (queue[head] === goal) answer = has("narrow-integer") ? depths[head] & 255 : depths[head];
    if (has("cut-off") && depths[head] > 1000) break;
    if (has("fixed-queue") && queue.length > 500_000) process.kill(process.pid, "SIGSEGV");
    for (let key = 0; key < 4; key++) {
      const [toA, toB] = [left[4 * a + key], right[4 * b + key]];
      if (!toA || !toB || seen[toA * 1024 + toB] || (has("both-stop") && (toA === a || toB === b))) continue;
      seen[toA * 1024 + toB] = 1;
      queue.push(toA * 1024 + toB);
      depths.push(depths[head] + 1);
    }
  }
  if (!has("stale-seen")) for (const state of queue) seen[state] = 0;
  while (has("hang") && answer === "OOPS");
  if (has("other-word") && answer === "OOPS") return "No solution";
  if (has("extra-text")) return `Size ${size}: ${answer}${answer === "OOPS" ? "" : " moves"}`;
  if (has("no-break-space")) return `${answer}\xa0`;
  const wastedMs = has("slow-always") ? 15 : has("slow") && size === 30 ? 50 : 0;
  for (
    const start = process.cpuUsage();
    Object.values(process.cpuUsage(start)).reduce((a, b) => a + b) < 1000 * wastedMs;
  );
  return has("random") ? process.hrtime.bigint() : answer;
}

const lines = readFileSync(0, "utf8").split("\n");
for (let at = 0; at + 12 < lines.length; at += 14) {
  const size = Number(lines[at].slice(6));
  const answer = solve(size, readMaze(lines.slice(at + 2, at + 7), size), readMaze(lines.slice(at + 8, at + 13), size));
  writeSync(1, `${has("lower-case") ? String(answer).toLowerCase() : answer}${has("crlf") ? "\r" : ""}\n`);
  if (has("first-only")) break;
}
