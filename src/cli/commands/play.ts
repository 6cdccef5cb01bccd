// Serves the built game, and one file's puzzles, on loopback.
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import { toCode } from "../../formats/code.js";
import type { Format } from "../../formats/format.js";
import { counted, printable } from "../../puzzle/words.js";
import { boardsIn } from "../io/boards.js";
import { causeOf, fail } from "../io/failure.js";
import { note, print } from "../io/output.js";
import { shippedPath } from "../shipped.js";

interface Options {
  readonly port?: number;
  readonly open: boolean;
  readonly from?: Format;
}

type Site = Map<string, Buffer | string>;

const HOST = "127.0.0.1";
/** Fixed, because a browser keeps progress for each port apart. */
const USUAL_PORT = 6231;
const MOST_PUZZLES = 2000;
const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain",
};

async function codesIn(file: string, from: Format | undefined): Promise<string[]> {
  const codes: string[] = [];
  for await (const board of boardsIn(file, from)) {
    if (codes.push(toCode(board)) > MOST_PUZZLES)
      fail(`the game lists at most ${counted(MOST_PUZZLES, "puzzle")}`, "Split the file.");
  }
  return codes.length > 0
    ? codes
    : fail(`${printable(file)} holds no puzzle`, "Name another file, or none for the campaign.");
}

/** Everything is read up front, so no request ever names a path on the disk. */
async function loadSite(file: string | undefined, from: Format | undefined): Promise<Site> {
  const folder = shippedPath("web");
  const site: Site = new Map(readdirSync(folder).map((name) => [`/${name}`, readFileSync(join(folder, name))]));
  let page = String(site.get("/index.html"));
  if (file !== undefined) {
    const served = { name: file === "-" ? "Standard input" : basename(file), codes: await codesIn(file, from) };
    const json = JSON.stringify(served).replaceAll("<", "\\u003c");
    page = page.replace("</head>", () => `<script type="application/json" id="served">${json}</script></head>`);
  }
  site.set("/", page).set("/index.html", page);
  return site;
}

function respond(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const [path] = (request.url ?? "").split("?");
  const body = site.get(path);
  // Another site can point its own name at loopback; the Host header gives that away.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "")) response.writeHead(403).end();
  else if (request.method !== "GET" && request.method !== "HEAD") response.writeHead(405, { allow: "GET, HEAD" }).end();
  else if (body === undefined) response.writeHead(404).end();
  else {
    const type = `${TYPES[extname(path)] ?? "text/html"}; charset=utf-8`;
    response
      .writeHead(200, { "content-type": type, "cache-control": "no-cache", "x-content-type-options": "nosniff" })
      .end(body);
  }
}

function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => server.once("error", reject).listen(port, HOST, resolve));
}

export async function run(file: string | undefined, { port, open, from }: Options): Promise<number> {
  const site = await loadSite(file, from);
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
  if (open) {
    const excuse = (): void => note("No browser could be opened: open the address yourself.");
    await (await import("open")).default(address).then((browser) => browser.on("error", excuse), excuse);
  }
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve(0));
  });
}
