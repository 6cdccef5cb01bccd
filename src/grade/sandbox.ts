// Runs programs under bubblewrap, which shows them the system and their own files, and nothing else.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { findExecutable } from "../judge/compile/executable.js";
import { CannotTestError } from "../judge/run/errors.js";
import { runOnce } from "../judge/run/runner.js";

export interface Sandbox {
  readonly bubblewrap: string;
  /** Kept out of sight even where they lie among the system's files or a tool's. */
  readonly secrets: readonly string[];
}

/** No network, no sight of other processes, and none of root's privileges. */
const ISOLATION = "--unshare-all --cap-drop ALL --die-with-parent --proc /proc --dev /dev --tmpfs /tmp".split(" ");
/** The folder in which the judge starts the command, which is all that it can change outside. */
const OWN_FOLDER = "--bind . /run/own --chdir /run/own --setenv HOME /run/own --setenv TMPDIR /run/own".split(" ");
const SYSTEM = "/usr /usr/lib /usr/local/lib /bin /sbin /lib /lib32 /lib64 /nix/store /home/linuxbrew".split(" ");
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\.cache|java(-.*)?|clang)$/;
/** What lies beside a tool's bin/ and belongs to it. The rest may be a home folder, or a course's. */
const TOOL_PARTS = /^(bin|lib|lib64|libexec|include|conf|pyvenv\.cfg|.*-linux-.*)$/;

function partsOf(folder: string, wanted: RegExp): string[] {
  const names = readdirSync(folder).filter((name) => wanted.test(name));
  return names.map((name) => join(folder, name));
}

/** The files that a compiler or an interpreter needs, wherever it is installed. */
export const installationOf = (tool: string): string[] =>
  [tool, realpathSync(tool)].flatMap((path) =>
    basename(dirname(path)) === "bin" ? partsOf(dirname(dirname(path)), TOOL_PARTS) : [path],
  );

const existing = (paths: readonly string[]): string[] => [...new Set(paths)].filter((path) => existsSync(path));
const folderOf = (path: string): string => (statSync(path).isDirectory() ? path : dirname(path));

/** The mounts that show `shown` read-only, but for the secrets in it. The innermost rule for a path decides. */
function mountsFor(shown: readonly string[], secrets: readonly string[]): string[] {
  // npm keeps what it installs, such as doublemaze, in the node_modules of a lib/.
  const hidden = existing([...secrets, ...shown.map((path) => join(path, "node_modules"))]);
  const rules = [
    ...hidden.map((path) => ["--tmpfs", folderOf(realpathSync.native(path))]),
    ...existing(shown).flatMap((path) => {
      // A second mount of the same files would show their secrets, so a link stays a link.
      const real = realpathSync.native(path);
      return [["--ro-bind", real, real], ...(real === path ? [] : [["--symlink", real, path]])];
    }),
  ];
  const placeOf = (rule: string[]): string => `${rule.at(-1)}/`;
  const shows = (rule: string[] | undefined): boolean => rule !== undefined && rule[0] !== "--tmpfs";
  const mounts: string[][] = [];
  for (const rule of rules.sort((a, b) => placeOf(a).length - placeOf(b).length)) {
    const outer = mounts.findLast((mount) => placeOf(rule).startsWith(placeOf(mount)));
    if (shows(rule) !== shows(outer)) mounts.push(rule);
  }
  // The empty folders over the secrets are in memory, so nothing may be written there.
  return [...mounts.flat(), ...mounts.filter((rule) => !shows(rule)).flatMap(([, path]) => ["--remount-ro", path])];
}

/** The words to put before a command, so that it can read `visible` and write only in its folder and its own /tmp. */
export function sandboxPrefix({ bubblewrap, secrets }: Sandbox, visible: readonly string[]): string[] {
  const shown = [...SYSTEM, ...partsOf("/etc", SYSTEM_SETTINGS), ...visible.map((path) => resolve(path))];
  return [bubblewrap, ...ISOLATION, ...mountsFor(shown, secrets), ...OWN_FOLDER, "--remount-ro", "/", "--"];
}

/** Tries bubblewrap once. If it does not work, the error says why, and how to get it. */
export async function findSandbox(secrets: readonly string[]): Promise<Sandbox> {
  const refuse = (cause: string, hint: string): never => {
    throw new CannotTestError(
      `there is no sandbox, so nothing was run: ${cause}`,
      `${hint} Or add --sandbox off, which lets the programs read the answers and change your files.`,
    );
  };
  if (process.platform !== "linux") refuse("it needs Linux", "Grade on Linux, as in a virtual machine or WSL.");
  const bubblewrap =
    findExecutable("bwrap") ??
    refuse("bubblewrap is not installed", "Install it, as with sudo apt install bubblewrap.");
  const sandbox = { bubblewrap, secrets };
  const trial = runOnce({ command: ["/bin/sh", "-c", ":"], prefix: sandboxPrefix(sandbox, []) }, "", { seconds: 10 });
  const cause = await trial.then(
    ({ status }) => status !== 0 && "bubblewrap cannot run a shell",
    (error: Error) => `bubblewrap does not start (${error.message})`,
  );
  if (cause) refuse(cause, "Ubuntu 24.04 blocks it until it has an AppArmor profile, and Docker blocks it by default.");
  return sandbox;
}
