// Serves the built game, with one file's puzzles, on loopback; or writes it out for a static host.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, parse } from "node:path";
import type { CommandUnknownOpts } from "commander";
import { counted, printable, quoted } from "../../common/wording.js";
import { fromCode, toCode } from "../../formats/code.js";
import type { Format } from "../../formats/reporter.js";
import { REASON_TEXT, solutionOf } from "../../search/solution.js";
import { outcomeOf } from "../../search/solver.js";
import { fromOption, newCommand, wholeNumber } from "../flags.js";
import { boardsIn } from "../io/boards.js";
import { causeOf, exitAfter, fail } from "../io/errors.js";
import { note, print } from "../io/output.js";
import { saveFiles } from "../io/save.js";
import { shippedPath } from "../runtime.js";

interface PlayOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly from?: Format;
  readonly export?: string;
  readonly force?: boolean;
}

interface PackedPuzzle {
  readonly code: string;
  readonly title?: string | undefined;
}

/** By file name. */
type Site = Map<string, Buffer | string>;

const HOST = "127.0.0.1";
/** Fixed, because a browser keeps progress for each port apart. */
const USUAL_PORT = 6231;
const MOST_PUZZLES = 2000;
const TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
};
const PAGE = "index.html";
const SERVICE_WORKER = "offline.js";
const INSTALL_LINKS = '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon-192.png">';
/** An exported site that was once tried at this address would go on answering for it. This script, its next update, removes it. */
const RETIRING_WORKER = "skipWaiting(); onactivate = () => registration.unregister();\n";

function hashOf(parts: (Buffer | string)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
}

function addToHead(site: Site, html: string): void {
  site.set(
    PAGE,
    String(site.get(PAGE)).replace("</head>", () => `${html}</head>`),
  );
}

async function puzzlesIn(file: string, from: Format | undefined): Promise<PackedPuzzle[]> {
  const puzzles: PackedPuzzle[] = [];
  for await (const board of boardsIn(file, from)) {
    if (puzzles.push({ code: toCode(board), title: board.title }) > MOST_PUZZLES)
      fail(`the game lists at most ${counted(MOST_PUZZLES, "puzzle")}`, "Split the file.");
  }
  return puzzles.length > 0
    ? puzzles
    : fail(`${printable(file)} holds no puzzle`, "Name another file, or none for the campaign.");
}

function warnOfUnsolvable(puzzles: PackedPuzzle[]): void {
  for (const [index, { code, title }] of puzzles.entries()) {
    const solution = solutionOf(outcomeOf(fromCode(code)), "");
    if (solution.solvable) continue;
    const name = `puzzle ${index + 1}${title ? `, ${quoted(title)},` : ""}`;
    note(`warning: ${name} has no solution: ${REASON_TEXT[solution.reason]}. It is in the site all the same.`);
  }
}

/** Everything is read up front, so no request ever names a path on the disk. */
function loadSite(file: string | undefined, puzzles: PackedPuzzle[]): Site {
  const folder = shippedPath("web");
  const site: Site = new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
  if (file !== undefined) {
    const hash = hashOf(puzzles.map(({ code }) => code));
    const served = { name: file === "-" ? "Standard input" : parse(file).name, puzzles, hash };
    addToHead(
      site,
      `<script type="application/json" id="served">${JSON.stringify(served).replaceAll("<", "\\u003c")}</script>`,
    );
  }
  return site;
}

/** Only here does the page get its manifest, and with that its service worker. */
function exportSite(site: Site, folder: string, force: boolean | undefined): void {
  const script = site.get(SERVICE_WORKER);
  site.delete(SERVICE_WORKER);
  addToHead(site, INSTALL_LINKS);
  const hashes = [...site].map(([name, body]) => [
    name,
    `sha256-${createHash("sha256").update(body).digest("base64")}`,
  ]);
  const contents = { version: hashOf([...site.values()]), files: Object.fromEntries(hashes) };
  site.set(SERVICE_WORKER, `const SITE = ${JSON.stringify(contents)};\n${script}`);
  saveFiles(folder, Object.fromEntries(site), force);
  note(
    `Wrote ${counted(site.size, "file")} in ${printable(folder)}. Put them on any static host; to work offline it needs HTTPS.`,
  );
}

function respond(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const [path] = (request.url ?? "").split("?");
  const body = site.get(path === "/" ? PAGE : path.slice(1));
  // Another site can point its own name at loopback; the Host header gives that away.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "")) response.writeHead(403).end();
  else if (request.method !== "GET" && request.method !== "HEAD") response.writeHead(405, { allow: "GET, HEAD" }).end();
  else if (body === undefined) response.writeHead(404).end();
  else {
    const type = TYPES[extname(path)] ?? "text/html; charset=utf-8";
    response
      .writeHead(200, { "content-type": type, "cache-control": "no-cache", "x-content-type-options": "nosniff" })
      .end(body);
  }
}

function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => server.once("error", reject).listen(port, HOST, resolve));
}

async function openBrowser(address: string): Promise<void> {
  let hasReported = false;
  const reportFailure = (): void => {
    if (!hasReported) note("No browser could be opened: open the address yourself.");
    hasReported = true;
  };
  const { default: open } = await import("open");
  // The system's opener usually starts well, and tells of failure only by its exit status.
  await open(address).then(
    (opener) => opener.on("error", reportFailure).on("exit", (status) => status && reportFailure()),
    reportFailure,
  );
}

async function serve(site: Site, { port, open }: PlayOptions): Promise<number> {
  site.set(SERVICE_WORKER, RETIRING_WORKER);
  const server = createServer((request, response) => respond(site, request, response));
  await listen(server, port ?? USUAL_PORT).catch((error) => {
    if (port !== undefined)
      fail(`cannot use port ${port}: ${causeOf(error)}`, "Choose another, or --port 0 for any free one.");
    note(`Port ${USUAL_PORT} is taken, so another is used. The browser keeps progress for each port apart.`);
    return listen(server, 0);
  });
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  print(`${address}\n`);
  note("Serving the game. Press Ctrl-C to stop.");
  if (open) await openBrowser(address);
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve(0));
  });
}

async function run(file: string | undefined, options: PlayOptions): Promise<number> {
  const { export: folder, force, from, port } = options;
  if (folder === undefined && force) fail("--force goes with --export", "Add --export DIR, or leave --force out.");
  if (folder !== undefined && port !== undefined)
    fail("--export serves nothing, so it takes no --port", "Leave one out.");
  if (folder === "") fail("--export needs the name of a folder", "For the working folder, write --export .");
  const puzzles = file === undefined ? [] : await puzzlesIn(file, from);
  const site = loadSite(file, puzzles);
  if (folder === undefined) return serve(site, options);
  exportSite(site, folder, force);
  warnOfUnsolvable(puzzles);
  return 0;
}

export const command: CommandUnknownOpts = newCommand("play", "serve the game and its editor, and open the browser", [
  "",
  "levels.inp --port 0 --no-open",
  "levels.inp --export site",
])
  .argument("[FILE]")
  .option("--port <n>", "the port on 127.0.0.1; 0 picks a free one (default: 6231)", wholeNumber(0, 65_535))
  .option("--no-open", "do not open the browser")
  .option("--export <dir>", "write the site for a static host, where it works offline, and serve nothing")
  .option("--force", "with --export, overwrite files")
  .addOption(fromOption())
  .action((file, options) => exitAfter(run(file, options)));
