// Makes a student's program ready to run, in a sandbox that shows it only what it needs.
import { copyFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { printable } from "../common/wording.js";
import { fromCommand } from "../judge/compile/command.js";
import { findExecutable, interpretersOf } from "../judge/compile/executable.js";
import { type CompileError, type Order, runTool } from "../judge/compile/job.js";
import { fromSource, languageOf } from "../judge/compile/languages.js";
import { versionFlag } from "../judge/compile/tools.js";
import { BrokenToolError } from "../judge/run/errors.js";
import type { Candidate } from "../judge/run/subject.js";
import type { Program } from "./class/programs.js";
import { installationOf, type Sandbox, sandboxPrefix } from "./sandbox.js";

function fromExecutable({ path, memoryMb }: Order, sandbox: Sandbox | undefined): Candidate | CompileError {
  if (!findExecutable(resolve(path)))
    return { compilerMessage: "It is neither a program nor source in C, C++, Python, Java, JavaScript or TypeScript." };
  const candidate = fromCommand([resolve(path)], memoryMb);
  const interpreters = interpretersOf(path).flatMap((name) => findExecutable(name) ?? []);
  const prefix = sandbox && sandboxPrefix(sandbox, [path, ...interpreters.flatMap(installationOf)]);
  return { ...candidate, launch: { ...candidate.launch, isIsolated: true, prefix } };
}

export async function build(order: Order & Program, sandbox: Sandbox | undefined): Promise<Candidate | CompileError> {
  const language = languageOf(order.path);
  if (!language) return fromExecutable(order, sandbox);
  // Canvas numbers a file that is handed in again, as in maze-1.h.
  for (const { path, name } of order.renamedHeaders ?? [])
    for (const each of [name, name.replace(/-\d+(?=\.\w+$)/, "")]) copyFileSync(path, join(order.folder, each));
  if (!sandbox) return fromSource(language, order);
  const { tools, libraries = [] } = language.findTools();
  const visible = [order.folder, ...order.headers, ...tools.flatMap(installationOf), ...libraries];
  const job = { ...order, tools, prefix: sandboxPrefix(sandbox, visible) };
  const built = await fromSource(language, job);
  // A tool that needs files which the sandbox hides must not pass for a fault of the program's.
  if ("launch" in built || (await runTool(job, { command: [tools[0], versionFlag(tools[0])] })).status === 0)
    return built;
  throw new BrokenToolError(`${printable(tools[0])} does not work in the sandbox`, "");
}
