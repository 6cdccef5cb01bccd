// The mazes that the benchmark's families are made of, from one seeded stream of random numbers.

let state = 1;
export function seedWith(seed) {
  state = Math.imul(seed, 0x2545f491);
}
export function random() {
  state = (state + 0x9e3779b9) | 0;
  let z = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
  return ((z ^ (z >>> 15)) >>> 0) / 2 ** 32;
}
export const below = (n) => Math.floor(random() * n);

/** Grids are (n + 1) x (n + 1), indexed y * (n + 1) + x, zero-based. */
export function scatter(n, walls, border, holes) {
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

/** A perfect maze: one route between any two cells. Its corridors go straight on at least this share of the time. */
export function labyrinth(n, straight = 0) {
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
    const onward = cell - stack.at(-2);
    const step = straight && open.includes(onward) && random() < straight ? onward : open[below(open.length)];
    (Math.abs(step) === 1 ? maze.left : maze.top)[Math.max(cell, cell + step)] = 0;
    seen[cell + step] = 1;
    stack.push(cell + step);
  }
  return maze;
}

/** Takes this share of a maze's inner walls away. */
export function withLoops(maze, share) {
  const { n } = maze;
  for (let across = 1; across < n; across++)
    for (let along = 0; along < n; along++) {
      if (random() < share) maze.top[across * (n + 1) + along] = 0;
      if (random() < share) maze.left[along * (n + 1) + across] = 0;
    }
  return maze;
}

/** As people draw for a race: long straights and some loops, from a corner to the middle. */
export function drawn(n) {
  const maze = withLoops(labyrinth(n, 0.3), 0.03 + 0.08 * random());
  return turned({ ...maze, ball: 0, flag: (n >> 1) * (n + 2) }, below(8));
}

export function placed(maze) {
  const { n } = maze;
  const anyCell = () => below(n) * (n + 1) + below(n);
  maze.ball = anyCell();
  do maze.flag = anyCell();
  while (maze.flag === maze.ball);
  maze.hole[maze.ball] = maze.hole[maze.flag] = 0;
  return maze;
}

/** Each flag can be reached alone, but no last move lands on both: one opens only upward, the other only downward. */
export function hopeless(n) {
  const w = n + 1;
  return [0, 1].map((side) => {
    const maze = placed(scatter(n, 0.2, 1, 0));
    maze.flag = (2 + below(n - 4)) * w + 2 + below(n - 4);
    while (Math.abs(maze.flag - maze.ball) <= w) maze.ball = below(n) * w + below(n);
    const { flag } = maze;
    for (const cell of [flag - 1, flag + 1, side ? flag - w : flag + w]) maze.hole[cell] = 1;
    maze.left[flag] = maze.left[flag + 1] = maze.top[flag] = maze.top[flag + w] = 0;
    return maze;
  });
}

/**
 * Lost labyrinths, with thousands of states before the flags. The left ball must cross a ledge by six presses of R,
 * and the right ball, in a comb between holes, survives only two.
 */
export function lostLabyrinths(n) {
  const at = (x, y) => y * (n + 1) + x;
  const [left, inner, right] = [scatter(n, 1, 1, 0), labyrinth(n - 2), scatter(n, 0, 1, 0)];
  for (let y = 0; y < n - 2; y++)
    for (const walls of ["top", "left"])
      left[walls].set(inner[walls].subarray(y * (n - 1), (y + 1) * (n - 1) - 1), at(0, y + 2));
  left.top[at(0, 1)] = left.top[at(0, 2)] = 0;
  left.left.fill(0, at(1, 0), at(n, 0));
  for (const y of [0, 1]) left.top.fill(0, at(1, y), at(6, y));
  left.hole.fill(1, at(1, 1), at(6, 1));
  for (let y = 0; y < n; y++) right.left[at(0, y)] = right.left[at(n, y)] = 0;
  for (let x = 1; x < n; x += 2) {
    const bridge = 2 * below(n >> 1) + (x % 4 === 1);
    for (let y = 0; y < n; y++) right.hole[at(x, y)] = y !== bridge;
  }
  return [
    { ...left, ball: at(below(n - 2), 2 + below(n - 2)), flag: at(n - 1, 0) },
    { ...right, ball: at(0, below(n)), flag: at((n - 1) & ~1, below(n)) },
  ];
}

export const cornerToCorner = (maze) => ({ ...maze, ball: 0, flag: (maze.n - 1) * (maze.n + 2) });

/** One walled corridor that winds over the whole board, along the rows or along the columns. */
export function winding(n, alongRows) {
  const maze = scatter(n, 0, 1, 0);
  const at = (along, across) => (alongRows ? across * (n + 1) + along : along * (n + 1) + across);
  for (let across = 1; across < n; across++)
    for (let along = 0; along < n; along++)
      (alongRows ? maze.top : maze.left)[at(along, across)] = along !== (across % 2) * (n - 1);
  return { ...maze, ball: 0, flag: at((n % 2) * (n - 1), n - 1) };
}

/** A ball crosses a gate only while the other is at one end of a long track, by turns. The answer is about n^4 / 17. */
export function shuttle(n) {
  const at = (x, y) => y * (n + 1) + x;
  const [gates, track] = [scatter(n, 0, 0, 1), scatter(n, 0, 0, 1)];

  const lastRow = (n - 1) & ~1;
  for (let y = 0; y <= lastRow; y += 2) {
    track.hole.fill(0, at(0, y), at(n, y));
    track.left[at(0, y)] = track.left[at(n, y)] = 1;
    if (y < lastRow) track.hole[at(y % 4 ? 0 : n - 1, y + 1)] = 0;
  }
  const fromEnd = (cells) => (lastRow % 4 ? cells : n - 1 - cells);
  for (const cells of [0, 1, 2]) track.top[at(cells, 1)] = track.top[at(fromEnd(cells), lastRow)] = 1;

  const lastColumn = (n - 1) & ~3;
  let flag;
  for (let top = 0; top + 4 <= n; top += 4) {
    for (let x = 0; x <= lastColumn; x += 2) {
      for (let y = top; y < top + 4; y++) gates.hole[at(x, y)] = 0;
      if (x === lastColumn) break;
      const isLow = x % 4 === (top % 8) >> 1;
      const y = isLow ? top + 3 : top;
      gates.hole[at(x + 1, y)] = 0;
      gates.left[at(x, y)] = gates.left[at(x + 3, y)] = 1;
      gates.top.fill(1, at(x, y + isLow), at(x + 3, y + isLow));
    }
    flag = at(top % 8 ? 0 : lastColumn, top + 3);
  }
  gates.left[flag] = gates.left[flag + 1] = gates.top[flag + n + 1] = 1;
  return [
    { ...gates, ball: 0, flag },
    { ...track, ball: 0, flag: at(fromEnd(0), lastRow) },
  ];
}

/** Two empty rooms. Few positions can be reached from the start and none wins, while a great many lead to the flags. */
export function rooms(n) {
  const middle = ((n >> 1) - 1) * (n + 2);
  return [
    { ...scatter(n, 0, 1, 0), ball: middle, flag: 0 },
    { ...scatter(n, 0, 1, 0), ball: middle + n + 2, flag: 2 },
  ];
}

/** Walls everywhere but along a path of cells, which the ball must follow from end to end. */
function alongPath(n, path) {
  const maze = scatter(n, 1, 1, 0);
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    (Math.abs(to - from) === 1 ? maze.left : maze.top)[Math.max(from, to)] = 0;
  }
  return { ...maze, ball: path[0], flag: path.at(-1) };
}

/** One random path through every cell: a winding one whose end keeps biting into it. */
export function singlePath(n) {
  const w = n + 1;
  const path = Int32Array.from({ length: n * n }, (_, index) => {
    const [y, along] = [Math.floor(index / n), index % n];
    return y * w + (y % 2 ? n - 1 - along : along);
  });
  for (let bites = 0; bites < 30 * n * n; bites++) {
    if (bites % n === 0) path.reverse();
    path.subarray(0, Math.max(0, path.indexOf(path[0] + [1, -1, w, -w][below(4)]))).reverse();
  }
  return alongPath(n, path);
}

export function spiral(n) {
  const w = n + 1;
  const path = [0];
  for (let leg = 0; path.length < n * n; leg++) {
    const length = n - Math.max(1, Math.ceil(leg / 2));
    for (let step = 0; step < length; step++) path.push(path.at(-1) + [1, w, -1, -w][leg % 4]);
  }
  return alongPath(n, path);
}

/** Bands of `height` rows, each crossed by a path that goes down one column and up the next. */
export function squareWave(n, height) {
  const path = [];
  const columns = n - 1 + (n % 2);
  for (let top = 0; top + height <= n; top += height) {
    for (let along = 0; along < columns; along++) {
      const x = (top / height) % 2 ? columns - 1 - along : along;
      for (let step = 0; step < height; step++) path.push((top + (along % 2 ? height - 1 - step : step)) * (n + 1) + x);
    }
  }
  return alongPath(n, path);
}

/** The maze with its ball shut into a rectangle at its bottom edge, where the last rows of a plane are. */
export function shutIn(maze, columns, rows) {
  const { n } = maze;
  const [width, height] = [Math.min(n, columns), Math.min(n, rows)];
  const first = (n - height) * (n + 1) + below(n - width + 1);
  maze.top.fill(1, first, first + width);
  for (let y = 0; y < height; y++) for (const x of [0, width]) maze.left[first + y * (n + 1) + x] = 1;
  const inside = () => first + below(height) * (n + 1) + below(width);
  const [ball, flag] = [inside(), inside()];
  maze.hole[ball] = maze.hole[flag] = 0;
  return { ...maze, ball, flag };
}

/** One ball roams a nearly empty maze, and the other has a box of 3 by 3. */
export function roamingAndBoxed(size, rows = size) {
  const mazes = [shutIn(scatter(size, 0.02, 1, 0), size, rows), shutIn(scatter(size, 0.1, 1, 0), 3, 3)];
  return below(2) ? mazes : mazes.reverse();
}

/** One of the eight turned and mirrored forms of a maze. */
export function turned(maze, form) {
  const { n } = maze;
  const w = n + 1;
  const result = { n, hole: new Uint8Array(w * w), top: new Uint8Array(w * w), left: new Uint8Array(w * w) };
  const moved = (index, lastX = n - 1, lastY = n - 1) => {
    const x = form & 1 ? lastX - (index % w) : index % w;
    const y = form & 2 ? lastY - Math.floor(index / w) : Math.floor(index / w);
    return form & 4 ? x * w + y : y * w + x;
  };
  for (let index = 0; index < w * w; index++) {
    if (maze.hole[index]) result.hole[moved(index)] = 1;
    if (maze.top[index]) (form & 4 ? result.left : result.top)[moved(index, n - 1, n)] = 1;
    if (maze.left[index]) (form & 4 ? result.top : result.left)[moved(index, n, n - 1)] = 1;
  }
  return { ...result, ball: moved(maze.ball), flag: moved(maze.flag) };
}

function printMaze(title, { n, hole, top, left, ball, flag }) {
  const cell = (i) => `${(i % (n + 1)) + 1},${Math.floor(i / (n + 1)) + 1}`;
  const list = (grid) =>
    [...grid.keys()]
      .filter((i) => grid[i])
      .map(cell)
      .join(" ");
  return `${title} MAZE:\n    hole: ${list(hole)}\n    h_wall: ${list(top)}\n    v_wall: ${list(left)}\n    ball: ${cell(ball)}\n    flag: ${cell(flag)}\n`;
}

export const printPuzzle = ([left, right]) =>
  `SIZE: ${left.n}\n${printMaze("LEFT", left)}${printMaze("RIGHT", right)}\n`;
