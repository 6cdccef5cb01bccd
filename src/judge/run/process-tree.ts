// The processes of one run: what they use, and how to end them all.
//
// A process can leave its group with setsid and drop its environment with env -i, but it keeps its resource limits.
// Linux ignores the limit on resident memory, so each run sets that one to a huge number of its own, as a tag.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statfsSync, statSync } from "node:fs";

export interface Usage {
  readonly cpuSeconds: number;
  readonly residentMb: number;
  /** The most that any one process has had so far. */
  readonly peakMb: number;
  readonly writtenMb: number;
  /** Processes and threads. */
  readonly tasks: number;
}

export const CAN_WATCH = process.platform === "linux" && existsSync("/proc/self/stat");
/** The unit of the times in /proc. */
const TICKS_PER_SECOND = 100;
/** A process may start another while it is being killed, so the search is repeated. */
const KILL_ROUNDS = 20;
const TASKKILL_MS = 10_000;

/** Empty once the process has gone. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

function numberedIn(folder: string): string[] {
  try {
    return CAN_WATCH ? readdirSync(folder).filter((name) => /^\d+$/.test(name)) : [];
  } catch {
    return [];
  }
}

function statOf(path: string): { state: string; parent: number; session: number; ticks: number } {
  const text = readProc(`${path}/stat`);
  // The fields follow the name, which is in brackets and can hold anything.
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return { state: fields[0], parent: Number(fields[1]), session: Number(fields[3]), ticks };
}

export const tasksOnMachine = (): number => Number(/\/(\d+)/.exec(readProc("loadavg"))?.[1] ?? 0);

/** From the text of /proc/PID/io, which includes the children that have ended. The second count sees mapped files. */
export const writtenMbIn = (io: string): number =>
  Math.max(0, ...[...io.matchAll(/^(?:wchar|write_bytes): (\d+)/gm)].map(([, bytes]) => Number(bytes) / 2 ** 20));

/** What lies in a folder that the process does not share with us, and so in memory that no process is charged for. */
function privateMbIn(folder: string, pid: string): number {
  try {
    const own = `/proc/${pid}/root${folder}`;
    const { blocks, bfree, bsize } = statfsSync(own);
    return statSync(own).dev === statSync(folder).dev ? 0 : ((blocks - bfree) * bsize) / 2 ** 20;
  } catch {
    return 0;
  }
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has gone already.
  }
}

export class ProcessTree {
  /** For `ulimit -m`, in kilobytes. */
  readonly tag = randomInt(2 ** 40, 2 ** 41);
  /** The process that was started, which leads a session and a group of its own. */
  leader: number | undefined;
  private readonly older = new Set(numberedIn("/proc"));

  private members(): string[] {
    return numberedIn("/proc").filter(
      (pid) =>
        !this.older.has(pid) &&
        (statOf(pid).session === this.leader || readProc(`${pid}/limits`).includes(` ${this.tag * 1024} `)),
    );
  }

  /** After a prefix, the leader and its child are the prefix's own, and their memory is not the program's. */
  usage(hasPrefix: boolean): Usage {
    let [ticks, residentMb, peakMb, writtenMb, tasks] = [0, 0, 0, 0, 0];
    let privateMb: number | undefined;
    for (const pid of this.members()) {
      const stat = statOf(pid);
      ticks += stat.ticks;
      if (hasPrefix && (Number(pid) === this.leader || stat.parent === this.leader)) continue;
      const status = readProc(`${pid}/status`);
      const count = (field: RegExp): number => Number(field.exec(status)?.[1] ?? 0);
      // Without the pages of files, which all the processes of one program share.
      residentMb += (count(/^RssAnon:\s*(\d+)/m) + count(/^RssShmem:\s*(\d+)/m)) / 1024;
      peakMb = Math.max(peakMb, count(/^VmHWM:\s*(\d+)/m) / 1024);
      tasks += count(/^Threads:\s*(\d+)/m);
      writtenMb += writtenMbIn(readProc(`${pid}/io`));
      privateMb ??= privateMbIn("/tmp", pid) + privateMbIn("/dev/shm", pid);
    }
    writtenMb = Math.max(writtenMb, privateMb ?? 0);
    return { cpuSeconds: ticks / TICKS_PER_SECOND, residentMb, peakMb, writtenMb, tasks };
  }

  /** False while any thread is running, or waiting for a core or the disk. */
  isAsleep(): boolean {
    const isBusy = (pid: string): boolean =>
      numberedIn(`/proc/${pid}/task`).some((thread) => /[RD]/.test(statOf(`${pid}/task/${thread}`).state));
    return !this.members().some(isBusy);
  }

  /** Synchronous, so that it can run as this process exits. */
  kill(isLeaderRunning: boolean): void {
    if (this.leader === undefined) return;
    if (process.platform !== "win32") kill(-this.leader);
    else if (isLeaderRunning) {
      spawnSync("taskkill", ["/F", "/T", "/PID", String(this.leader)], { stdio: "ignore", timeout: TASKKILL_MS });
      // taskkill can be missing, or forbidden.
      kill(this.leader);
    }
    const killed = new Set<string>();
    for (let round = 0; round < KILL_ROUNDS; round++) {
      const strays = this.members().filter((pid) => !killed.has(pid));
      if (strays.length === 0) return;
      for (const pid of strays) {
        kill(Number(pid));
        killed.add(pid);
      }
    }
  }
}
