// Makes a student's program ready to run, in a sandbox that shows it only what it needs.
import { copyFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { printable } from "../common/wording.js";
import { fromCommand } from "../judge/compile/command.js";
import { findExecutable, interpretersOf } from "../judge/compile/executable.js";
import { type BuildRequest, type CompileError, runTool } from "../judge/compile/job.js";
import { fromSource, languageOf } from "../judge/compile/languages.js";
import { versionFlag } from "../judge/compile/tools.js";
import { BrokenToolError } from "../judge/run/errors.js";
import type { BuiltProgram } from "../judge/run/program.js";
import type { Program } from "./class/programs.js";
import { installationOf, type Sandbox, sandboxPrefix } from "./sandbox.js";

function fromExecutable({ path, memoryMb }: BuildRequest, sandbox: Sandbox | undefined): BuiltProgram | CompileError {
  if (!findExecutable(resolve(path)))
    return { compilerMessage: "It is neither a program nor source in C, C++, Python, Java, JavaScript or TypeScript." };
  const built = fromCommand([resolve(path)], memoryMb);
  const interpreters = interpretersOf(path).flatMap((name) => findExecutable(name) ?? []);
  const prefix = sandbox && sandboxPrefix(sandbox, [path, ...interpreters.flatMap(installationOf)]);
  return { ...built, launch: { ...built.launch, isIsolated: true, prefix } };
}

export async function build(
  request: BuildRequest & Program,
  sandbox: Sandbox | undefined,
): Promise<BuiltProgram | CompileError> {
  const language = languageOf(request.path);
  if (!language) return fromExecutable(request, sandbox);
  // Canvas numbers a file that is handed in again, as in maze-1.h.
  for (const { path, name } of request.renamedHeaders ?? [])
    for (const each of [name, name.replace(/-\d+(?=\.\w+$)/, "")]) copyFileSync(path, join(request.folder, each));
  if (!sandbox) return fromSource(language, request);
  const { tools, libraries = [] } = language.findTools();
  const visible = [request.folder, ...request.headers, ...tools.flatMap(installationOf), ...libraries];
  const job = { ...request, tools, prefix: sandboxPrefix(sandbox, visible) };
  const built = await fromSource(language, job);
  // A tool that needs files which the sandbox hides must not pass for a fault of the program's.
  if ("launch" in built || (await runTool(job, { command: [tools[0], versionFlag(tools[0])] })).status === 0)
    return built;
  throw new BrokenToolError(`${printable(tools[0])} does not work in the sandbox`, "");
}
