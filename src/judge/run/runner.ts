// Runs a command once, within limits, measures its CPU time, and leaves none of its processes behind.
import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../../common/wording.js";
import { BrokenToolError, CannotStartError } from "./errors.js";
import { endingOf, launcherCommand, MOST_TASKS, MOST_WRITTEN_MB, SHELL_NAME } from "./launcher.js";
import { CAN_WATCH, ProcessTree, writtenMbIn } from "./process-tree.js";
import { freshFolder, removeFolder } from "./workspace.js";

/** How to start a program. */
export interface Launch {
  readonly command: readonly string[];
  /** Additions to the environment. */
  readonly env?: Record<string, string> | undefined;
  /** Runs in a new, empty folder each time and with a fixed environment, and not in the user's. */
  readonly isIsolated?: boolean;
  /** Words to put before the whole command, which make it isolated too. */
  readonly prefix?: readonly string[] | undefined;
  readonly addressMb?: number | undefined;
  readonly stackMb?: number;
  readonly residentMb?: number | undefined;
  /** The path of our copy of the source, and the name that messages should have in its place. */
  readonly alias?: readonly [copy: string, name: string];
}

export interface RunOptions {
  /** Of CPU time, plus any time asleep. */
  readonly seconds: number;
  readonly outputBytes?: number;
  /** Where to run, whatever the launch says. */
  readonly folder?: string;
}

export interface Run {
  readonly stdout: string;
  /** Its end only. */
  readonly stderr: string;
  readonly status: number | null;
  readonly signal: string | null;
  /** The limit that it passed, if any. */
  readonly stoppedFor: "time" | "output" | "memory" | "writing" | "processes" | undefined;
  readonly cpuSeconds: number;
  /** Its CPU time plus its time asleep, which unlike time on the clock does not grow on a busy machine. */
  readonly seconds: number;
  /** The most resident memory that it was seen to have. 0 where that cannot be watched. */
  readonly peakMb: number;
}

export const MOST_OUTPUT = 1 << 20;
/** Keeps a runaway program from taking the machine with it. */
export const MOST_RESIDENT_MB = 2048;
const KEPT_STDERR = 1 << 16;
const POLL_MS = 50;
/** How long to wait for standard error, which a process that escaped may hold open. */
const GRACE_MS = 200;
const IS_WINDOWS = process.platform === "win32";
/** Windows does not tell Node a child's CPU time, so `cpuSeconds` is time on the clock there. */
export const IS_CLOCK_TIME = IS_WINDOWS;
/** Time on the clock, as a multiple of the limit, that stops a run whatever CPU time it has had. */
const CLOCK_FACTOR = CAN_WATCH ? 50 : IS_WINDOWS ? 1 : 3;

const running = new Set<ProcessTree>();

export function killRunning(): void {
  for (const tree of running) tree.kill(true);
}

function cannotStart(launch: Launch, cause: string): CannotStartError {
  return new CannotStartError(
    `cannot start ${printable(launch.command[0])}: the system refuses to run it (${printable(cause)})`,
    "It may be built for another system, or lie on a disk that allows no programs.",
  );
}

/** Waits for the child's end, and brings that about once it passes a limit. */
function supervise(
  child: ChildProcess,
  tree: ProcessTree,
  launch: Launch,
  seconds: number,
  printsTooMuch: () => boolean,
): Promise<Omit<Run, "stdout">> {
  const startedAt = Date.now();
  const elapsed = (): number => (Date.now() - startedAt) / 1000;
  let [stderr, report, cpuSeconds, asleepSeconds, peakMb] = ["", "", 0, 0, 0];
  let stoppedFor: Run["stoppedFor"];
  let timer = setInterval(() => {
    const usage = tree.usage(launch.prefix !== undefined);
    if (CAN_WATCH && usage.cpuSeconds <= cpuSeconds && tree.isAsleep()) asleepSeconds += POLL_MS / 1000;
    cpuSeconds = Math.max(cpuSeconds, usage.cpuSeconds);
    peakMb = Math.max(peakMb, usage.peakMb);
    if (printsTooMuch()) stoppedFor ??= "output";
    if (usage.tasks > MOST_TASKS) stoppedFor ??= "processes";
    if (usage.writtenMb > MOST_WRITTEN_MB) stoppedFor ??= "writing";
    if (usage.residentMb > (launch.residentMb ?? MOST_RESIDENT_MB)) stoppedFor ??= "memory";
    if (cpuSeconds + asleepSeconds > seconds || elapsed() > CLOCK_FACTOR * seconds) stoppedFor ??= "time";
    if (stoppedFor) tree.kill(true);
  }, POLL_MS);
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-KEPT_STDERR);
  });
  child.stdio[3]?.on("data", (bytes: Buffer) => {
    report += bytes;
  });
  child.on("exit", () => {
    if (!CAN_WATCH) cpuSeconds = elapsed();
    tree.kill(false);
    clearInterval(timer);
    timer = setTimeout(() => setImmediate(() => child.stderr?.destroy()), GRACE_MS);
  });
  return new Promise<Omit<Run, "stdout">>((resolve, reject) => {
    child.on("error", (error: NodeJS.ErrnoException) => reject(cannotStart(launch, error.code ?? error.message)));
    child.on("close", (status, signal) => {
      if ((status === 126 || status === 127) && stderr.startsWith(`${SHELL_NAME}:`))
        return reject(cannotStart(launch, stderr.slice(stderr.lastIndexOf(":") + 1).trim()));
      if (launch.prefix && status === 1 && report === "")
        return reject(new BrokenToolError(printable(stderr.trim()), "Install it again."));
      const ending = endingOf(report, { status, signal, cpuSeconds });
      if (printsTooMuch()) stoppedFor ??= "output";
      if (writtenMbIn(report) > MOST_WRITTEN_MB) stoppedFor ??= "writing";
      if (ending.cpuSeconds > seconds) stoppedFor ??= "time";
      resolve({
        ...ending,
        seconds: CAN_WATCH ? ending.cpuSeconds + asleepSeconds : elapsed(),
        peakMb,
        stoppedFor,
        stderr: launch.alias ? stderr.split(launch.alias[0]).join(launch.alias[1]) : stderr,
      });
    });
  }).finally(() => clearTimeout(timer));
}

function readText(descriptor: number, mostBytes: number): string {
  const buffer = Buffer.alloc(Math.min(fstatSync(descriptor).size, mostBytes));
  return buffer.toString("utf8", 0, readSync(descriptor, buffer, 0, buffer.length, 0));
}

/** Of the user's variables, an isolated program gets only those that lead to the compiler's own libraries. */
function environmentOf({ isIsolated, prefix, env }: Launch, folder: string): NodeJS.ProcessEnv {
  const { PATH, LD_LIBRARY_PATH } = process.env;
  const fixed = { PATH, LD_LIBRARY_PATH, HOME: folder, TMPDIR: folder, LANG: "C.UTF-8" };
  // On Windows, Python would print in the system's code page, and fail on a character outside it.
  return { ...(IS_WINDOWS && { PYTHONUTF8: "1" }), ...(isIsolated || prefix ? fixed : process.env), ...env };
}

export async function runOnce(launch: Launch, input: string | Uint8Array, options: RunOptions): Promise<Run> {
  const { seconds, outputBytes = MOST_OUTPUT } = options;
  const scratch = freshFolder();
  const folder = options.folder ?? join(scratch, "run");
  const cwd = launch.isIsolated || launch.prefix ? folder : options.folder;
  mkdirSync(join(scratch, "run"));
  // Files, as on the judge: some programs seek in their input, or open /dev/stdin and /dev/stdout by name.
  writeFileSync(join(scratch, "input"), input);
  const [stdin, stdout] = [openSync(join(scratch, "input"), "r"), openSync(join(scratch, "output"), "w+")];
  const tree = new ProcessTree();
  try {
    // The launcher comes after the prefix, which could otherwise hide the program's CPU time and its signal.
    const [file, ...args] = [
      ...(launch.prefix ?? []),
      ...(IS_WINDOWS ? [] : launcherCommand(launch, seconds, tree.tag)),
      ...launch.command,
    ];
    const stdio: StdioOptions = IS_WINDOWS ? [stdin, stdout, "pipe"] : [stdin, stdout, "pipe", "pipe"];
    const child = spawn(file, args, { stdio, cwd, env: environmentOf(launch, folder), detached: !IS_WINDOWS });
    tree.leader = child.pid;
    running.add(tree);
    const ended = await supervise(child, tree, launch, seconds, () => fstatSync(stdout).size > outputBytes);
    return { ...ended, stdout: readText(stdout, outputBytes) };
  } finally {
    running.delete(tree);
    closeSync(stdin);
    closeSync(stdout);
    removeFolder(scratch);
  }
}
