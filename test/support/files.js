import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const read = (path) => readFileSync(join(ROOT, path), "utf8");
export const SAMPLE = read("examples/sample.inp");

/** A folder that lasts for one test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "doublemaze-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
