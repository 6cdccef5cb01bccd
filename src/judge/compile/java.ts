// Builds Java, whatever its classes are called.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../../common/wording.js";
import type { Run } from "../run/runner.js";
import { type BuildOutcome, complaintOf, copied, type Job, JUDGE_MEMORY_MB, launchOf, runTool } from "./job.js";

const JUDGE_HEAP_MB = 1024;

/**
 * Calls Main.main and exits, as the judge does. It first lets threads end, unless they only wait for a pool's next task,
 * so that their answers count, and says how much of the output the judge would have seen.
 */
const CALLER = `class DoublemazeCaller {
  static boolean hasThreads(boolean idleToo) {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.isDaemon() || thread == Thread.currentThread()) continue;
      if (idleToo || !java.util.Arrays.toString(thread.getStackTrace()).matches(".*park.*getTask.*")) return true;
    }
    return false;
  }
  public static void main(String[] args) throws Exception {
    java.nio.channels.FileChannel output = new java.io.FileOutputStream(java.io.FileDescriptor.out).getChannel();
    try { Main.main(args); } catch (Throwable error) { error.printStackTrace(); System.exit(1); }
    Thread.interrupted();
    try {
      long printed = output.size();
      if (hasThreads(true)) {
        System.err.println("main returned after " + printed + " bytes of output, and left a thread.");
        do Thread.sleep(20); while (hasThreads(false));
      }
    } catch (java.io.IOException closed) {}
    System.exit(0);
  }
}`;

const refusalOfLateOutput = ({ stdout, stderr }: Run): string | false =>
  Number(/main returned after (\d+) bytes/.exec(stderr)?.[1]) < stdout.length &&
  "a thread prints after main has returned, and the judge exits at that moment. Join the thread in main";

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

export async function buildJava(job: Job): Promise<BuildOutcome> {
  const { folder, tools, memoryMb = JUDGE_HEAP_MB } = job;
  const text = readFileSync(job.path, "utf8");
  const { file, main } = javaClasses(text);
  const alias = copied(job, `${file.slice(0, 100)}.java`);
  // javac would refuse a byte that is not UTF-8, even in a comment.
  writeFileSync(alias[0], text);
  const compile = (...others: string[]): Promise<Run> =>
    runTool(job, { command: [tools[0], "-encoding", "UTF-8", "-d", ".", alias[0], ...others], alias });
  const misnamed = [main, file].find((name) => name !== "Main");
  writeFileSync(join(folder, "Doublemaze-caller.java"), CALLER);
  const isCallable = !misnamed && (await compile("Doublemaze-caller.java")).status === 0;
  const alone = isCallable ? undefined : await compile();
  if (alone && alone.status !== 0) return complaintOf(alone);
  // A parallel collector would add CPU time for each core of the machine.
  const flags = ["-XX:+UseSerialGC", "-XX:-UsePerfData", `-Xmx${memoryMb}m`, `-Xss${JUDGE_MEMORY_MB}m`];
  // On Windows, Java would print in the system's code page.
  const utf8 = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];
  const command = [tools[1], ...flags, ...utf8, "-cp", folder, isCallable ? "DoublemazeCaller" : main];
  const launch = { ...launchOf(job, command), residentMb: undefined };
  const refusal = misnamed
    ? `its class is ${printable(misnamed)}, and the judge needs a class named Main, in no package`
    : !isCallable && "the judge calls public static void main(String[] args) in Main, which lacks it";
  return { launch, refusals: [refusal], refusalIn: refusalOfLateOutput };
}
