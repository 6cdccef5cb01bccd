// Runs command lines in Wine's cmd, with the Windows builds of Node and Python on PATH.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installFromDebian } from "./debian.js";
import { findWindowsBuilds } from "./runtimes.js";

const [WINE, SERVER] = ["/usr/lib/wine/wine64", "/usr/lib/wine/wineserver64"];
/** Wine's cmd cannot run the doublemaze.cmd that npm writes. */
const COMMAND = "node node_modules\\doublemaze\\dist\\cli.cjs";
const onDriveZ = (path) => `Z:${path.replaceAll("/", "\\")}`;

/** A Windows of its own in `home`, whose commands run in `project`, where the tarball is installed. */
export function startWindows(home, project) {
  if (!existsSync(WINE)) installFromDebian("wine", "wine64");
  if (!existsSync(WINE)) throw new Error("Wine could not be installed: it needs Debian's packages wine and wine64.");
  const env = {
    HOME: home,
    LANG: "C.UTF-8",
    WINEPREFIX: join(home, "prefix"),
    WINEPATH: onDriveZ(findWindowsBuilds()),
    WINEDEBUG: "-all",
    // It then offers no download, and starts no debugger after a crash.
    WINEDLLOVERRIDES: "mscoree=;mshtml=;winedbg.exe=",
  };
  const options = { cwd: project, env, stdio: "ignore" };
  spawnSync(WINE, ["winecfg", "-v", "win10"], options);

  /** Node cannot use the streams that Wine inherits from Linux, so cmd redirects them to files. */
  function start(line) {
    const folder = mkdtempSync(join(home, "line-"));
    const [script, stdout, stderr] = ["line.bat", "out", "err"].map((name) => join(folder, name));
    writeFileSync(script, `@${line.replace("doublemaze", COMMAND)} >"${onDriveZ(stdout)}" 2>"${onDriveZ(stderr)}"\r\n`);
    const child = spawn(WINE, ["cmd", "/c", onDriveZ(script)], options);
    const textOf = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");
    const ended = once(child, "exit").then(([status]) => ({ status, stdout: textOf(stdout), stderr: textOf(stderr) }));
    return { ended, printed: () => textOf(stdout) };
  }

  /** Ends every program of this Windows, and of no other. */
  function stop() {
    for (const flag of ["--kill", "--wait"]) spawnSync(SERVER, [flag], options);
  }

  return { start, run: (line) => start(line).ended, stop };
}
