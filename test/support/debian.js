import { spawnSync } from "node:child_process";

export function runInstaller(command, ...args) {
  spawnSync(command, args, { stdio: ["ignore", 2, 2], env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

/** Does nothing unless this is root on a system with apt-get, so the caller must look again afterwards. */
export function installFromDebian(...packages) {
  if (process.getuid?.() !== 0) return;
  runInstaller("apt-get", "update", "-qq");
  runInstaller("apt-get", "install", "-qq", "-y", "--no-install-recommends", ...packages);
}
