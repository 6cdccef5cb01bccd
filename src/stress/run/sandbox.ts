// Runs programs under bubblewrap, which shows them the system and their own files, and nothing else.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

export interface Sandbox {
  readonly bubblewrap: string;
  /** Kept out of sight even where they lie among the system's files or a tool's. */
  readonly secrets: readonly string[];
}

/** No network, no sight of other processes, and none of root's privileges. */
const ISOLATION = "--unshare-all --cap-drop ALL --die-with-parent --proc /proc --dev /dev --tmpfs /tmp".split(" ");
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
  return mounts.flat();
}

const knownMounts = new WeakMap<readonly string[], string[]>();

/** The words to put before a command, so that it can read `visible` and write only in `folder` and its own /tmp. */
export function sandboxCommand({ bubblewrap, secrets }: Sandbox, visible: readonly string[], folder: string): string[] {
  const mounts =
    knownMounts.get(visible) ??
    mountsFor([...SYSTEM, ...partsOf("/etc", SYSTEM_SETTINGS), ...visible.map((path) => resolve(path))], secrets);
  knownMounts.set(visible, mounts);
  return [bubblewrap, ...ISOLATION, ...mounts, "--bind", folder, folder, "--chdir", folder, "--remount-ro", "/", "--"];
}
