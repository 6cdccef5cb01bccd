// Holds the source's imports to the table in docs/code.md.
import { readdirSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT, read } from "../support/files.js";

const LAYERS = [...read("docs/code.md").matchAll(/^\| `(src\/\w+\/|web\/(?:\w+\/)?)` +\| (\w+)/gm)].map(
  ([, folder, runsIn], depth) => ({ folder, depth, needsNode: runsIn === "Node" }),
);
/** The folders inside one of src/ belong to it. Each folder of web/ is a layer of its own. */
const folderOf = (path) => path.replace(/^src\/index\./, "src/api/").match(/^\w+\/(\w+\/)?/)[0];
const layerOf = (path) => LAYERS.find(({ folder }) => folder === folderOf(path));
const files = ["src", "web"].flatMap((top) =>
  readdirSync(join(ROOT, top), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${top}/${name.replaceAll("\\", "/")}`),
);

function isAllowed(file, imported) {
  const from = layerOf(file);
  if (!imported.startsWith(".")) return from.needsNode || !isBuiltin(imported);
  const to = layerOf(posix.join(file, "..", imported));
  return to.depth >= from.depth && (from.needsNode || !to.needsNode);
}

test("imports point down the table, and what a browser runs needs nothing of Node", () => {
  const wrong = files.flatMap((file) => {
    const text = read(file);
    const imports = [...text.matchAll(/\b(?:from |import[ (]|require\()"([^"\s]+)"/g)].map(([, imported]) => imported);
    const globals = layerOf(file).needsNode
      ? []
      : (text.match(/\b(?:process|Buffer)\.\w+|__dirname|\brequire\(/g) ?? []);
    return [...imports.filter((imported) => !isAllowed(file, imported)), ...globals].map((use) => `${file}: ${use}`);
  });
  expect(files.length).toBeGreaterThan(100);
  expect(wrong).toEqual([]);
});
