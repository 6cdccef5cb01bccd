// Builds Java, whatever its classes are called.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { printable } from "../../common/wording.js";
import { type Built, complaintOf, copied, type Job, JUDGE_MEMORY_MB, launchOf, runTool } from "./job.js";

const JUDGE_HEAP_MB = 1024;

/** The public class, which must name the file, and the full name of the class that has `main`. */
function javaClasses(text: string): { file: string; main: string } {
  const code = text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, " ");
  const landmarks =
    /[{}]|\bvoid\s+main\s*\(|\b(public\s+(?:\w+\s+)?)?(?:class|enum|record|interface)\s+([\p{L}\d_$]+)/gu;
  let [depth, current, file, main] = [0, "", "", ""];
  for (const [found, isPublic, name] of code.matchAll(landmarks)) {
    if (found === "{" || found === "}") depth += found === "{" ? 1 : -1;
    else if (name === undefined && depth === 1 && (main === "" || current === "Main")) main = current;
    else if (name !== undefined && depth === 0) [current, file] = [name, isPublic ? name : file];
  }
  const prefix = /^\s*package\s+([\w.]+)\s*;/.exec(code)?.[1].concat(".") ?? "";
  return { file: file || "Main", main: prefix + (main || "Main") };
}

export async function buildJava(job: Job): Promise<Built> {
  const { folder, tools, memoryMb = JUDGE_HEAP_MB } = job;
  const bytes = readFileSync(job.path);
  const [encoding, javaName] = isUtf8(bytes) ? (["utf8", "UTF-8"] as const) : (["latin1", "ISO-8859-1"] as const);
  const { file, main } = javaClasses(bytes.toString(encoding));
  const alias = copied(job, `${file.slice(0, 100)}.java`);
  const run = await runTool(job, { command: [tools[0], "-encoding", javaName, "-d", ".", alias[0]], alias });
  if (run.status !== 0) return complaintOf(run);
  // A parallel collector would add CPU time for each core of the machine.
  const flags = ["-XX:+UseSerialGC", "-XX:-UsePerfData", `-Xmx${memoryMb}m`, `-Xss${JUDGE_MEMORY_MB}m`];
  const misnamed = [main, file].find((name) => name !== "Main");
  return {
    launch: { ...launchOf(job, [tools[1], ...flags, "-cp", folder, main]), residentMb: undefined },
    refusal: misnamed && `its class is ${printable(misnamed)}, and the judge needs a class named Main, in no package`,
  };
}
