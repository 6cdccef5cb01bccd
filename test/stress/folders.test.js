import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, read } from "../support/files.js";

const FOLDERS = ["report", "class", "find", "explain", "inputs", "compile", "run"];

test.each(FOLDERS)("src/stress/%s imports none of the folders that are built on it", (folder) => {
  const above = FOLDERS.slice(0, FOLDERS.indexOf(folder));
  const imports = readdirSync(join(ROOT, "src/stress", folder)).flatMap((file) =>
    [...read(`src/stress/${folder}/${file}`).matchAll(/from "\.\.\/(\w+)\//g)].map(([, to]) => ({ file, to })),
  );
  expect(imports.filter(({ to }) => above.includes(to) || !FOLDERS.includes(to))).toEqual([]);
});
