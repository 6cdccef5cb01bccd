import { readFileSync } from "node:fs";
import { print } from "../io/output.js";
import { shippedPath } from "../shipped.js";

export async function run(): Promise<number> {
  print(readFileSync(shippedPath("submission.cjs"), "utf8"));
  return 0;
}
