// A right solution in plain JavaScript.
const input = require("node:fs").readFileSync(0, "utf8");
const KEYS = [32, -1, 1, -32];
const cellsIn = (line) => [...line.matchAll(/(\d+),(\d+)/g)].map(([, x, y]) => 32 * y + Number(x));

function roll([holes, above, left], n, at, key) {
  const to = at + key;
  if ((key % 32 ? left : above).includes(Math.max(at, to))) return at;
  return [to % 32, to >> 5].every((place) => place >= 1 && place <= n) && !holes.includes(to) ? to : 0;
}

function solve(n, first, second) {
  const [start, goal] = [3, 4].map((field) => 1024 * first[field][0] + second[field][0]);
  const distances = new Map([[start, 0]]);
  for (const [state, distance] of distances) {
    if (state === goal) return distance;
    for (const key of KEYS) {
      const [a, b] = [roll(first, n, state >> 10, key), roll(second, n, state % 1024, key)];
      if (a && b && !distances.has(1024 * a + b)) distances.set(1024 * a + b, distance + 1);
    }
  }
  return "OOPS";
}

for (const puzzle of input.split("SIZE:").slice(1)) {
  const lists = puzzle.split("\n").map(cellsIn);
  console.log(String(solve(Number.parseInt(puzzle, 10), lists.slice(2, 7), lists.slice(8, 13))));
}
