// Drives the game in Chromium, as a player would.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { parse, solve, stringify } from "../../src/index.ts";
import { launchBrowser } from "./browser.js";
import { startDoublemaze } from "./command.js";
import { read, SAMPLE } from "./files.js";

/** In milliseconds: enough for a busy machine. */
const PATIENCE = 40_000;
const ARROWS = { D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp" };

export const codeOf = (puzzle) => stringify(puzzle, "code").trim();
export const SAMPLE_CODE = codeOf(parse(SAMPLE)[0]);
export const SAMPLE_LEVEL = `#level=${SAMPLE_CODE}`;
export const LONG_CODE = read("test/support/45962-moves.txt").trim();
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const routeOf = (level) => solve(parse(level)[0]).moves;
export const soon = (look) => expect.poll(look, { timeout: PATIENCE });
export const says = (page, text, role = "status") =>
  soon(() => page.getByRole(role).first().textContent()).toMatch(text);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const click = (page, name) => button(page, name).click();
export const follow = (page, name) => page.getByRole("link", { name }).click();
export const shows = (page, name) => page.getByRole("heading", { name }).waitFor();
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
export const movesMade = async (page) => Number((await page.locator(".count b").textContent()).replaceAll(",", ""));

/** Whether all of an element can be seen, with nothing over it. */
export const isInView = (locator) =>
  locator.evaluate((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => part.contains(document.elementFromPoint((left + right) / 2, y)));
  });

/** A script that fills the browser's storage, once, with these records. */
export const storing = (records) =>
  `if (localStorage.length === 0) Object.assign(localStorage, ${JSON.stringify(records)})`;

export async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(ARROWS[key] ?? key);
}

/** The puzzle in the editor. */
export const shown = async (page) => parse(await page.getByRole("link", { name: "Test play" }).getAttribute("href"))[0];
export const savedCode = async (page, id) => JSON.parse((await stored(page))[`doublemaze:draft:${id}`]).code;

/** Types on the editor's left maze. */
export async function dig(page, keys = "h") {
  await page.getByRole("application").first().focus();
  await press(page, keys);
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

/** The page tells a double click by its clicks' times. Here they are a second apart, whatever the machine's speed. */
function fixClickTimes() {
  let now = 0;
  const stamp = (event) => {
    if (event.type === "pointerdown") now += window.isDoubleClicking ? 40 : 1000;
    Object.defineProperty(event, "timeStamp", { value: now });
  };
  for (const type of ["pointerdown", "click"]) addEventListener(type, stamp, true);
}

/** A double click whose first half removes the control. */
export async function doubleClickAway(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  for (const isFirst of [true, false]) {
    await page.mouse.click(x + width / 2, y + height / 2);
    await control.waitFor({ state: "detached" });
    await page.evaluate(`window.isDoubleClicking = ${isFirst}`);
  }
}

/** A plain static host on loopback. `stop` takes it off the air, and a file named in `cutOff` breaks off halfway. */
export async function host(folder, path, port = 0) {
  const types = { ".js": "text/javascript", ".css": "text/css", ".html": "text/html" };
  const cutOff = new Set();
  const server = createServer(({ url }, response) => {
    const name = url.split("?")[0].slice(path.length) || "index.html";
    if (!readdirSync(folder).includes(name)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": types[extname(name)] ?? "text/plain" });
    if (cutOff.has(name)) return response.write("<", () => response.destroy());
    return response.end(readFileSync(join(folder, name)));
  });
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(stop);
  return { at: `http://127.0.0.1:${server.address().port}${path}`, port: server.address().port, stop, cutOff };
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
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("request", (request) => request.url().startsWith(at) || complaints.push(`outside: ${request.url()}`));
    await page.addInitScript(fixClickTimes);
    if (before) await page.addInitScript(before);
    await page.goto(at + place);
    await page.locator("h1").waitFor();
    return page;
  }

  /** Opens the first of these drafts. Their ids are their names. */
  function editing(codes, options) {
    const records = Object.entries(codes).map(([name, code]) => [
      `doublemaze:draft:${name}`,
      JSON.stringify({ version: 2, name, code, savedAt: 1 }),
    ]);
    return visit(`#edit=${Object.keys(codes)[0]}`, { ...options, before: storing(Object.fromEntries(records)) });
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
  return { serve, visit, editing };
}
