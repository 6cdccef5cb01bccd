import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, read } from "../support/files.js";

const FOLDERS = ["report", "find", "explain", "inputs", "compile", "run"];

test.each(FOLDERS)("src/judge/%s imports none of the folders that are built on it", (folder) => {
  const above = FOLDERS.slice(0, FOLDERS.indexOf(folder));
  const imports = readdirSync(join(ROOT, "src/judge", folder)).flatMap((file) =>
    [...read(`src/judge/${folder}/${file}`).matchAll(/from "\.\.\/(\w+)\//g)].map(([, to]) => ({ file, to })),
  );
  expect(imports.filter(({ to }) => above.includes(to) || !FOLDERS.includes(to))).toEqual([]);
});
