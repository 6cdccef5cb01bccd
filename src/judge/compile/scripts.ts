// Checks Python and JavaScript, and builds TypeScript.
import { basename, join } from "node:path";
import { printable } from "../../common/wording.js";
import type { Run } from "../run/runner.js";
import { type BuildOutcome, complaintOf, copied, type Job, JUDGE_MEMORY_MB, launchOf, runTool } from "./job.js";

const PYTHON_CHECK = `import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`;

export async function buildPython(job: Job): Promise<BuildOutcome> {
  const alias = copied(job, "program.py");
  const run = await runTool(job, { command: [job.tools[0], "-I", "-Xutf8", "-c", PYTHON_CHECK, alias[0]], alias });
  if (run.status !== 0) return complaintOf(run);
  const [, line, warning] = /:(\d+): \w*Warning: (.*)/.exec(run.stderr) ?? [];
  return {
    launch: { ...launchOf(job, [job.tools[0], alias[0]]), alias },
    judgeMemoryMb: job.memoryMb ?? JUDGE_MEMORY_MB,
    refusals: [warning && `Python warns about line ${line} (${printable(warning)}), which is a compile error there`],
  };
}

export async function buildJavaScript(job: Job): Promise<BuildOutcome> {
  const isModule = job.path.endsWith(".mjs");
  const alias = copied(job, isModule ? "program.mjs" : "program.cjs");
  const check = (copy: string): Promise<Run> =>
    runTool(job, { command: [job.tools[0], "--check", copy], isIsolated: true, alias });
  const run = await check(alias[0]);
  // On the judge, even a warning is a compile error.
  if (run.status !== 0 || run.stderr !== "")
    return complaintOf({ ...run, stderr: run.stderr.replace(/^ +at .*node:.*\n|^Node\.js v.*/gm, "") });
  const needsModules = isModule && (await check(copied(job, "program.cjs")[0])).status !== 0;
  return {
    launch: { ...launchOf(job, [job.tools[0], alias[0]]), alias },
    refusals: [needsModules && "it is an ES module, and the judge runs JavaScript as CommonJS"],
  };
}

export async function buildTypeScript(job: Job): Promise<BuildOutcome> {
  const alias = copied(job, "program.ts");
  const program = join(job.folder, "program.exe");
  const command = [job.tools[0], "build", "--compile", alias[0], "--outfile", basename(program)];
  const run = await runTool(job, { command, alias });
  return run.status === 0 ? { launch: launchOf(job, [program]) } : complaintOf(run);
}
