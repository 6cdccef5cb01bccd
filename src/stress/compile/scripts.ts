// Checks Python and JavaScript, and builds TypeScript.
import { join } from "node:path";
import { printable } from "../../common/wording.js";
import { NotInstalledError } from "../run/errors.js";
import { type Run, runOnce } from "../run/runner.js";
import { type Built, COMPILE_SECONDS, complaintOf, copied, type Job, JUDGE_MEMORY_MB, runTool } from "./job.js";

/** Also prints the real interpreter, since a version manager's stand-in takes longer to start than Python does. */
const PYTHON_CHECK = `import sys
print(sys.executable)
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`;

export async function buildPython(job: Job): Promise<Built> {
  const alias = copied(job, "program.py");
  // In the user's folder, where a version manager picks the user's version. -I keeps its files from being imported.
  const command = [job.tools[0], "-I", "-c", PYTHON_CHECK, alias[0]];
  const run = await runOnce({ command, alias }, "", { seconds: COMPILE_SECONDS });
  if (run.stdout === "") throw new NotInstalledError(`${printable(job.tools[0])} does not work`, "Install Python 3.");
  if (run.status !== 0) return complaintOf(run);
  const [, line, warning] = /:(\d+): \w*Warning: (.*)/.exec(run.stderr) ?? [];
  return {
    launch: { command: [run.stdout.trim(), alias[0]], isIsolated: true, residentMb: job.memoryMb, alias },
    judgeMemoryMb: job.memoryMb ?? JUDGE_MEMORY_MB,
    refusal: warning && `Python warns about line ${line} (${printable(warning)}), which is a compile error there`,
  };
}

const NODE_ENV = { NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined };

export async function buildJavaScript(job: Job): Promise<Built> {
  const isModule = job.path.endsWith(".mjs");
  const alias = copied(job, isModule ? "program.mjs" : "program.cjs");
  const check = (copy: string): Promise<Run> =>
    runTool(job.folder, { env: NODE_ENV, alias, command: [process.execPath, "--check", copy] });
  const run = await check(alias[0]);
  // On the judge, even a warning is a compile error.
  if (run.status !== 0 || run.stderr !== "")
    return complaintOf({ ...run, stderr: run.stderr.replace(/^ +at .*node:.*\n|^Node\.js v.*/gm, "") });
  const needsModules = isModule && (await check(copied(job, "program.cjs")[0])).status !== 0;
  return {
    launch: { env: NODE_ENV, alias, command: [process.execPath, alias[0]], isIsolated: true, residentMb: job.memoryMb },
    refusal: needsModules ? "it is an ES module, and the judge runs JavaScript as CommonJS" : undefined,
  };
}

export async function buildTypeScript(job: Job): Promise<Built> {
  const alias = copied(job, "program.ts");
  const program = join(job.folder, "program.exe");
  const command = [job.tools[0], "build", "--compile", alias[0], "--outfile", program];
  const run = await runTool(job.folder, { command, alias });
  if (run.status !== 0) return complaintOf(run);
  return { launch: { command: [program], isIsolated: true, residentMb: job.memoryMb } };
}
