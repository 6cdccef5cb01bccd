// Holds the linter to the table in docs/code.md: it lints a file for every import that one folder could make of another.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT, read, scratchFolder } from "../support/files.js";

const rows = [...read("docs/code.md").matchAll(/^\| `((?:src\/\w+|web))\/` +\| (\w+)/gm)];
const FOLDERS = rows.map(([, folder]) => folder);
const FOR_NODE = rows.filter(([, , runsIn]) => runsIn === "Node").map(([, folder]) => folder);
const WAYS_TO_IMPORT = [
  (path) => `import "${path}";`,
  (path) => `export * from "${path}";`,
  (path) => `await import("${path}");`,
  (path) => `import type { Thing } from "${path}";\nexport type Same = Thing;`,
];

/** The paths of the files that the linter refuses. */
function refused(files) {
  const project = scratchFolder();
  writeFileSync(join(project, "biome.json"), JSON.stringify({ ...JSON.parse(read("biome.json")), vcs: undefined }));
  for (const { path, text } of files) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), `${text}\n`);
  }
  const args = [
    join(ROOT, "node_modules/@biomejs/biome/bin/biome"),
    "lint",
    "--reporter=github",
    "--max-diagnostics=none",
  ];
  const { stdout } = spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  const paths = [...stdout.matchAll(/^::error .*?file=([^,]+)/gm)].map(([, path]) =>
    relative(project, join(path.startsWith(project) ? "" : project, path)),
  );
  return [...new Set(paths)].sort();
}

const imports = FOLDERS.flatMap((from, row) =>
  FOLDERS.flatMap((to, otherRow) =>
    WAYS_TO_IMPORT.map((written, way) => ({
      path: `${from}/inner/to-${otherRow}-${way}.ts`,
      text: written(relative(`${from}/inner`, `${to}/thing.js`)),
      isWrong: otherRow < row || (FOR_NODE.includes(to) && !FOR_NODE.includes(from)),
    })),
  ),
);
const usesOfNode = FOLDERS.flatMap((folder) =>
  ['import "node:fs";', "export const { argv } = process;"].map((text, way) => ({
    path: `${folder}/node-${way}.ts`,
    text,
    isWrong: !FOR_NODE.includes(folder),
  })),
);
const files = [...imports, ...usesOfNode];
const found = refused(files);

test("the table lists every folder", () => {
  const folders = readdirSync(join(ROOT, "src"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(FOLDERS.toSorted()).toEqual([...folders.map(({ name }) => `src/${name}`), "web"]);
});

test("the linter refuses just the imports that point up the table, and Node where a browser runs", () => {
  expect(found).toEqual(
    files
      .filter(({ isWrong }) => isWrong)
      .map(({ path }) => path)
      .sort(),
  );
});
