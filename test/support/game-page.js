// Drives the game in Chromium, as a player would.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { parse, stringify } from "../../src/index.ts";
import { launchBrowser } from "./browser.js";
import { doublemaze, startDoublemaze } from "./command.js";
import { read, SAMPLE } from "./files.js";

const ARROWS = { D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp" };

export const codeOf = (puzzle) => stringify(puzzle, "code").trim();
export const SAMPLE_CODE = codeOf(parse(SAMPLE)[0]);
export const SAMPLE_LEVEL = `#level=${SAMPLE_CODE}`;
export const LONG_CODE = read("test/support/45962-moves.txt").trim();
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const routeOf = (level) => doublemaze(["--moves"], level).stdout.trim().split(" ")[1];
export const soon = (look) => expect.poll(look, { timeout: 20_000 });
export const says = (page, text, role = "status") =>
  soon(() => page.getByRole(role).first().textContent()).toMatch(text);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const click = (page, name) => button(page, name).click();
export const follow = (page, name) => page.getByRole("link", { name }).click();
export const shows = (page, name) => page.getByRole("heading", { name }).waitFor();
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
export const movesMade = async (page) => Number((await page.locator(".count b").textContent()).replaceAll(",", ""));

/** A script that fills the browser's storage, once, with these records. */
export const storing = (records) =>
  `if (localStorage.length === 0) Object.assign(localStorage, ${JSON.stringify(records)})`;

export async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(ARROWS[key] ?? key);
}

/** Where a point of a maze, in cells from its corner, is in the window. */
export function spot(page, side, x, y) {
  return page.locator(`.tray .${side} .floor`).evaluate(
    (floor, point) => {
      const { x, y } = new DOMPoint(...point).matrixTransform(floor.getScreenCTM());
      return [x, y];
    },
    [x, y],
  );
}

/** Each step lists the points of all the fingers that are down. */
export async function touch(page, ...steps) {
  const session = await page.context().newCDPSession(page);
  for (const [index, points] of [...steps, []].entries()) {
    const isLanding = points.length > (steps[index - 1]?.length ?? 0);
    const type = points.length === 0 ? "touchEnd" : isLanding ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }
}

/** Two clicks that the page takes to be 40 ms apart, however long it needs to remove the control between them. */
export async function doubleClickAway(page, control) {
  const session = await page.context().newCDPSession(page);
  const { x, y, width, height } = await control.boundingBox();
  const where = { x: x + width / 2, y: y + height / 2, button: "left" };
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", {
        type,
        ...where,
        clickCount,
        timestamp: start + 0.04 * clickCount,
      });
    await control.waitFor({ state: "detached" });
  }
}

/** A plain static host on loopback. `stop` takes it off the air. */
export async function host(folder, path, port = 0) {
  const types = { ".js": "text/javascript", ".css": "text/css", ".html": "text/html" };
  const server = createServer(({ url }, response) => {
    const name = url.split("?")[0].slice(path.length) || "index.html";
    if (!readdirSync(folder).includes(name)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": types[extname(name)] ?? "text/plain" });
    return response.end(readFileSync(join(folder, name)));
  });
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(stop);
  return { at: `http://127.0.0.1:${server.address().port}${path}`, port: server.address().port, stop };
}

/** Gives a test file its browser and its server. Any error on a page, or request to elsewhere, fails the test. */
export function useGame() {
  const servers = [];
  const complaints = [];
  let browser;
  let address;

  async function serve(...args) {
    const server = startDoublemaze(["play", ...args, "--port", "0", "--no-open"]);
    servers.push(server);
    return (await server.until(/\n/)).trim();
  }

  async function visit(place = "", { context, at = address, before, ...options } = {}) {
    const page = await (context ?? (await browser.newContext({ reducedMotion: "reduce", ...options }))).newPage();
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("request", (request) => request.url().startsWith(at) || complaints.push(`outside: ${request.url()}`));
    if (before) await page.addInitScript(before);
    await page.goto(at + place);
    await page.locator("h1").waitFor();
    return page;
  }

  beforeAll(async () => {
    browser = await launchBrowser();
    address = await serve();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    for (const { child } of servers) child.kill();
  });
  return { serve, visit };
}
