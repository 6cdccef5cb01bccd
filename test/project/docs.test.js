// Runs the examples in the docs: `console` blocks against their output, `js` blocks against their comments.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { scored } from "../../src/generate/anneal.ts";
import { shuttle } from "../../src/generate/shuttle.ts";
import { CLI, node } from "../support/command.js";
import { ROOT, read } from "../support/files.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

describe.each(PAGES)("%s", (page) => {
  const text = read(page);
  const blocks = (language) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(([, body]) => body);
  const sessions = blocks("console").flatMap((block) => block.split(/^\$ /m).slice(1));

  for (const session of sessions) {
    const [command] = session.split("\n");
    test(command, () => {
      const script = `doublemaze() { "$0" "$CLI" "$@"; }; ${command} 2>&1`;
      const { stdout } = spawnSync("sh", ["-c", script, process.execPath], {
        cwd: ROOT,
        env: { PATH: process.env.PATH, CLI },
        encoding: "utf8",
      });
      expect(stdout).toBe(session.slice(command.length + 1));
    });
  }

  for (const [index, code] of blocks("js").entries()) {
    test(`program ${index + 1}`, () => {
      const expected = [...code.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join("");
      const env = { PATH: process.env.PATH };
      expect(node(["--input-type=module"], code, { env })).toEqual({ status: 0, stdout: expected, stderr: "" });
    });
  }

  test("links lead somewhere", () => {
    const targets = [...text.matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  });
});

/** The numbers in the row of docs/generate.md that starts with a heading. */
function row(heading) {
  const lines = read("docs/generate.md").split("\n");
  return lines
    .find((line) => line.startsWith(`| ${heading} `))
    .replaceAll(",", "")
    .match(/\d+/g)
    .map(Number);
}

test("the table of records is that of the examples", () => {
  expect(row("Size").map((size) => Number(read(`examples/hardest/size-${size}.cor`)))).toEqual(row("Moves"));
});

test("the table of the shuttle's lengths is right", () => {
  expect(row("At size").map((size) => scored(shuttle(size)).length)).toEqual(row("The shuttle"));
});
