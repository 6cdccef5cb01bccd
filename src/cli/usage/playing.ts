import { fromOption, wholeNumber } from "../options.js";
import type { Define } from "./define.js";

export function definePlaying(define: Define): void {
  define("play [FILE]", "serve the game and its editor, and open the browser", () => import("../commands/play.js"), [
    "",
    "levels.inp --port 0 --no-open",
    "levels.inp --export site",
  ])
    .option("--port <n>", "the port on 127.0.0.1; 0 picks a free one (default: 6231)", wholeNumber(0, 65_535))
    .option("--no-open", "do not open the browser")
    .option("--export <dir>", "write the site for a static host, where it works offline, and serve nothing")
    .option("--force", "with --export, overwrite files")
    .addOption(fromOption());
}
