#!/usr/bin/env node
// Seeded benchmark inputs in the judge's format.
// Usage: workloads.mjs FAMILY [SEED] [COUNT] [SIZE] > input.txt      With no arguments it lists the families.
import { FAMILIES, GROUPS, workload } from "./families.mjs";

const [name, seed = "1", ...sizes] = process.argv.slice(2);
if (Object.hasOwn(FAMILIES, name)) process.stdout.write(workload(name, Number(seed), ...sizes.map(Number)));
else {
  for (const [group, families] of Object.entries(GROUPS)) console.log(`${group}: ${Object.keys(families).join(" ")}`);
  process.exitCode = name ? 2 : 0;
}
