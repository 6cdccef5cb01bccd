// The shell that starts a program on every system but Windows, sets its limits and reports how it ended.
import { constants } from "node:os";
import { CAN_WATCH, tasksOnMachine } from "./process-tree.js";
import type { Launch, Run } from "./runner.js";

type Ending = Pick<Run, "status" | "signal" | "cpuSeconds">;

/** Both are far above what the compilers and Java need. Tasks are processes and threads, counted at one moment. */
export const MOST_WRITTEN_MB = 500;
export const MOST_TASKS = 500;
/** In blocks of 512 bytes. */
const LARGEST_FILE = 1 << 20;
export const SHELL_NAME = "doublemaze-launcher";

/**
 * Node can neither set a child's limits nor read its CPU time, and every POSIX shell can do both.
 * The command reaches the script as arguments, so the shell interprets none of it.
 * What the shell itself says goes to descriptor 3: the name of a fatal signal, the times, and the bytes written.
 */
export function launcherCommand({ addressMb, stackMb, isIsolated }: Launch, seconds: number, tag: number): string[] {
  const tasks = CAN_WATCH && isIsolated && tasksOnMachine() + 2 * MOST_TASKS;
  const limits = [
    "ulimit -c 0",
    // Only a backstop, and a loose one: the kernel counts time for it by samples, which can run well ahead.
    `ulimit -t ${2 * Math.ceil(seconds) + 1}`,
    CAN_WATCH && `ulimit -m ${tag}`,
    // Backstops too, between two looks at the run. The shells differ in their flag for processes.
    isIsolated && `ulimit -f ${LARGEST_FILE}`,
    tasks && `ulimit -u ${tasks} || ulimit -p ${tasks}`,
    stackMb && `ulimit -s ${stackMb * 1024} || ulimit -s $(ulimit -H -s)`,
    addressMb && `ulimit -v ${addressMb * 1024}`,
  ];
  const written = CAN_WATCH ? 'while read -r line; do echo "$line"; done </proc/self/io >&3;' : "";
  const script = `exec 4>&2 2>&3
    ({ ${limits.filter(Boolean).join("; ")}; } 2>/dev/null; exec "$@" 2>&4 3>&- 4>&-)
    status=$?; times >&3; ${written} exit $status`;
  return ["/bin/sh", "-c", script, SHELL_NAME];
}

/** Reads the launcher's report. Its last times are the children's user and system time, as "0m1.25s 0m0.01s". */
export function endingOf(report: string, seen: Ending): Ending {
  const times = [...report.matchAll(/(\d+)m([\d.,]+)s/g)].slice(-2);
  if (times.length < 2 || seen.status === null) return seen;
  const total = times.reduce(
    (sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest.replace(",", ".")),
    0,
  );
  const cpuSeconds = Math.round(total * 1000) / 1000;
  const signal = Object.entries(constants.signals).find(([, number]) => number + 128 === seen.status)?.[0];
  // A shell gives status 139 both for exit(139) and for SIGSEGV, but remarks on every signal except these two.
  const wasKilled = signal && (!/^\d+m/.test(report) || signal === "SIGINT" || signal === "SIGPIPE");
  return wasKilled ? { status: null, signal, cpuSeconds } : { status: seen.status, signal: null, cpuSeconds };
}
