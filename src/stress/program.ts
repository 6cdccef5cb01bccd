// Runs the program under test, without a shell, and leaves nothing of it behind.
import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

export interface Run {
  readonly stdout: string;
  /** Its end only. */
  readonly stderr: string;
  readonly status: number | null;
  readonly signal: string | null;
  /** Why it was killed, if it was. */
  readonly stoppedFor?: "time" | "output" | undefined;
  readonly seconds: number;
}

const MOST_OUTPUT = 1 << 20;
const KEPT_STDERR = 4000;
/** How long to wait for output that a process outside the group may hold open. */
const GRACE_MS = 200;
/** Marks the program's descendants, so that those that leave its group can still be found. */
const MARKER = "DOUBLEMAZE_STRESS";

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has gone already.
  }
}

/** Empty where there is no /proc. */
function processesMarked(value: string): number[] {
  const isMarked = (pid: string): boolean => {
    try {
      return readFileSync(`/proc/${pid}/environ`, "latin1").includes(`${MARKER}=${value}\0`);
    } catch {
      return false;
    }
  };
  return process.platform === "linux"
    ? readdirSync("/proc")
        .filter((name) => /^\d+$/.test(name) && isMarked(name))
        .map(Number)
    : [];
}

export class Program {
  private readonly folder = mkdtempSync(join(tmpdir(), "doublemaze-stress-"));
  private child?: ChildProcess;

  constructor(private readonly command: readonly string[]) {}

  /** Rejects if the program cannot be started. */
  run(input: string, timeoutSeconds: number): Promise<Run> {
    const child = this.start(input);
    const startedAt = Date.now();
    let stdout = "";
    let stderr = "";
    let stoppedFor: Run["stoppedFor"];
    const stop = (reason: Run["stoppedFor"]): void => {
      stoppedFor ??= reason;
      this.killGroup();
    };
    let timer = setTimeout(stop, timeoutSeconds * 1000, "time");
    child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      if (stdout.length > MOST_OUTPUT) stop("output");
      else stdout += text;
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-KEPT_STDERR);
    });
    child.on("exit", () => {
      this.killGroup();
      clearTimeout(timer);
      timer = setTimeout(() => setImmediate(() => this.cutOff(child)), GRACE_MS);
    });
    return new Promise<Run>((resolve, reject) => {
      child.on("error", reject);
      child.on("close", (status, signal) =>
        resolve({ stdout, stderr, status, signal, stoppedFor, seconds: (Date.now() - startedAt) / 1000 }),
      );
    }).finally(() => {
      clearTimeout(timer);
      this.child = undefined;
    });
  }

  /** Synchronous, so that it can run as the process exits. */
  dispose(): void {
    this.killGroup();
    this.killStrays();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private start(input: string): ChildProcess {
    // A file, as on the judge: some programs seek in their input, or open /dev/stdin.
    const path = join(this.folder, "input");
    writeFileSync(path, input);
    const stdin = openSync(path, "r");
    const [file, ...args] = this.command;
    const env = { ...process.env, [MARKER]: basename(this.folder) };
    try {
      this.child = spawn(file, args, { stdio: [stdin, "pipe", "pipe"], env, detached: process.platform !== "win32" });
      return this.child;
    } finally {
      closeSync(stdin);
    }
  }

  private killGroup(): void {
    const pid = this.child?.pid;
    if (pid) kill(process.platform === "win32" ? pid : -pid);
  }

  private killStrays(): void {
    for (const pid of processesMarked(basename(this.folder))) kill(pid);
  }

  private cutOff(child: ChildProcess): void {
    this.killStrays();
    child.stdout?.destroy();
    child.stderr?.destroy();
  }
}
