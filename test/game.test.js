import { readFileSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { generate, minimumMoves, parse, stringify } from "../src/index.ts";
import { launchBrowser } from "./support/browser.js";
import { doublemaze, startDoublemaze } from "./support/command.js";
import { ROOT, read, SAMPLE, scratchFolder } from "./support/files.js";

const [sample] = parse(SAMPLE);
const codeOf = (puzzle) => stringify(puzzle, "code").trim();
const SAMPLE_LEVEL = `#level=${codeOf(sample)}`;
const ARROWS = { D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp" };
const scratch = scratchFolder();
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
  const page = await (context ?? (await browser.newContext(options))).newPage();
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("request", (request) => request.url().startsWith(at) || complaints.push(`outside request: ${request.url()}`));
  if (before) await page.addInitScript(before);
  await page.goto(at + place);
  await page.locator("h1").waitFor();
  return page;
}

const says = (page, text, role = "status") =>
  expect.poll(() => page.getByRole(role).first().textContent(), { timeout: 15_000 }).toMatch(text);
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name }).click();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(ARROWS[key] ?? key);
}

async function sharedLink(page) {
  await click(page, "Share");
  const link = await page.getByLabel("The link holds").inputValue();
  await click(page, "Close");
  return link;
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

describe("playing", () => {
  test("the first visit is playable, and a win leads on and is remembered", async () => {
    const page = await visit();
    await click(page, "Hint");
    await says(page, /Hint: go/);
    const [level] = JSON.parse(read("web/levels/campaign.json"));
    await press(page, doublemaze(["--moves"], level.code).stdout.trim().split(" ")[1]);
    await says(page, /Solved in 3 moves, the best possible/);
    await press(page, ["Enter"]);
    await page.getByRole("heading", { name: /Level 2/ }).waitFor();
    await follow(page, "Levels");
    await page.getByRole("link", { name: /Level 1:.*solved in 3 moves/ }).waitFor();
  });

  test("presses within one frame all count", async () => {
    const page = await visit(SAMPLE_LEVEL);
    await page.evaluate(() => {
      for (const key of "ddawaaaddsaw")
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    });
    await says(page, "Solved in 12 moves");
  });

  test("a fall can be undone, redone and restarted from", async () => {
    const page = await visit(SAMPLE_LEVEL);
    await press(page, "RRURD");
    await says(page, "The right ball fell into the hole at 6,5");
    await press(page, "z");
    await says(page, "Back at move 4");
    await press(page, "y");
    await says(page, "ball fell");
    await press(page, "rl");
    await says(page, "Left ball at 3,5: up floor, down floor, left floor, right floor");
  });

  test("hints, the moves to go, and playback", async () => {
    const page = await visit(SAMPLE_LEVEL);
    await press(page, "RRh");
    await says(page, "Hint: go left");
    await press(page, "m");
    await says(page, "10 moves to go");
    await click(page, "Solution");
    await click(page, "Pause");
    const played = Number(await page.locator(".score b").textContent());
    await click(page, "Step");
    await expect.poll(() => page.locator(".score b").textContent()).toBe(String(played + 1));
    await click(page, "Resume");
    await says(page, "Solved in 12 moves. Restart to do it yourself");
    await press(page, `r${"y".repeat(12)}`);
    await says(page, "Solved in 12 moves. Restart to do it yourself");
    expect(JSON.parse((await stored(page))[`doublemaze:progress:${codeOf(sample)}`]).best).toBeNull();
  });

  test("a hopeless position offers to rewind", async () => {
    const left = { ball: [1, 1], flag: [3, 1] };
    // Only the right ball is held by going down here, and nothing brings the two level again.
    const page = await visit(
      `#level=${codeOf({
        size: 3,
        left,
        right: {
          ...left,
          hWalls: [[2, 2]],
          holes: [
            [2, 2],
            [1, 2],
            [3, 2],
          ],
        },
      })}`,
    );
    await press(page, "RDL");
    await says(page, "No win remains");
    await click(page, "Rewind to move 1");
    await says(page, /^Back at move 1\.$/);
  });

  test("swipes and buttons work on a phone", async () => {
    const page = await visit(SAMPLE_LEVEL, { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const { x, y } = await page.locator(".tray").first().boundingBox();
    await touch("touchStart", { x: x + 40, y: y + 100 });
    await touch("touchMove", { x: x + 45, y: y + 30 });
    await touch("touchEnd");
    await says(page, "right ball fell into the hole at 3,4");
    await page.getByRole("button", { name: "Undo" }).tap();
    await page.getByRole("button", { name: "Right", exact: true }).tap();
    await says(page, "Right: left ball to 4,5");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("endless play makes level after level", async () => {
    const page = await visit("#endless=medium");
    await page.getByRole("heading", { name: "Endless: medium" }).waitFor();
    const first = page.url();
    expect(minimumMoves(parse(first)[0])).toBeGreaterThanOrEqual(12);
    await press(page, doublemaze(["--moves"], first).stdout.trim().split(" ")[1]);
    await follow(page, "Next level");
    await expect.poll(() => page.url().includes("#level=") && page.url() !== first, { timeout: 15_000 }).toBe(true);
  });
});

describe("editing", () => {
  test("edit, test play, share, open", async () => {
    const page = await visit("#edit");
    await says(page, "6 moves");
    const { x, y, width } = await page.locator(".maze").first().boundingBox();
    const at = (column, row) => [x + width * (0.5 + (column - 3) / 6.74), y + width * (0.5 + (row - 3) / 6.74)];
    await page.mouse.move(...at(0.5, 3));
    await page.mouse.down();
    await page.mouse.move(...at(2.5, 3));
    await page.mouse.up();
    await click(page, "Hole");
    await page.mouse.click(...at(5.5, 0.5));
    await page.getByRole("application", { name: "Right maze" }).focus();
    await press(page, ["R", "h", "D", "D", "Shift+ArrowRight", "f"]);
    const link = await sharedLink(page);
    expect(parse(link)[0]).toMatchObject({
      left: {
        hWalls: [
          [1, 4],
          [2, 4],
          [3, 4],
        ],
        vWalls: [],
        holes: [[6, 1]],
      },
      right: { holes: [[2, 1]], vWalls: [[3, 3]], flag: [2, 3] },
    });

    await follow(page, "Test play");
    await page.getByRole("heading", { name: "Test play" }).waitFor();
    await press(page, "D");
    await page.getByRole("main").getByRole("link", { name: "Editor" }).click();
    await page.getByRole("heading", { name: "Editor" }).waitFor();
    expect(await sharedLink(page)).toBe(link);
    await press(page, "zzzzz");
    expect(parse(await sharedLink(page))[0].left.hWalls).toEqual([]);
    await press(page, "yyyyy");
    await page.reload();
    expect(await sharedLink(page)).toBe(link);

    const friend = await visit(`${new URL(link).hash}&moves=R`);
    await says(friend, "Resumed at move 1");
    expect(await sharedLink(friend)).toBe(link);
  });

  test("paste, tidy, make harder, resize and export", async () => {
    const page = await visit("#edit");
    await click(page, "Open");
    await page.getByLabel("Paste").fill(SAMPLE.replace("4,3", "<b>,3"));
    await click(page, "Read the text");
    await says(page, /pasted:3:20: error: puzzle 1: "b" is not part of a puzzle[\s\S]*<b>/, "alert");
    await page.getByLabel("Or open a file").setInputFiles(join(ROOT, "test/forms/accept/powershell-utf16.inp"));
    await click(page, "Open it");
    await says(page, "12 moves");
    await click(page, "Remove clutter");
    await says(page, /Removed \d+ .* 12 moves/);
    await click(page, "Make it harder");
    await says(page, /Made harder. Shortest/);
    expect(minimumMoves(parse(await sharedLink(page))[0])).toBeGreaterThan(12);
    await page.getByLabel("Size").fill("8");
    await press(page, ["Enter"]);
    const [puzzle] = parse(await sharedLink(page));
    expect(puzzle.size).toBe(8);
    await click(page, "Share");
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "JSON")]);
    expect(parse(readFileSync(await download.path()))).toEqual([puzzle]);
  });

  test("two tabs on one draft both keep their work", async () => {
    const first = await visit("#edit");
    const second = await visit("#edit", { context: first.context() });
    for (const [page, keys] of [
      [first, "h"],
      [second, "Rh"],
    ]) {
      await page.getByRole("application").first().focus();
      await press(page, keys);
    }
    await says(second, "Another tab", "alert");
    const holes = Object.values(await stored(second)).map((text) => String(parse(JSON.parse(text).code)[0].left.holes));
    expect(holes.sort()).toEqual(["1,1", "2,1"]);
  });
});

describe("storage", () => {
  test("a game survives a reload, and two tabs keep the better result", async () => {
    const first = await visit(SAMPLE_LEVEL);
    const second = await visit(SAMPLE_LEVEL, { context: first.context() });
    await press(first, "RRL");
    await first.goto(address);
    await says(first, "Resumed at move 3");
    await press(first, "ULLLRRDLU");
    await says(first, "Solved in 12");
    await press(second, "RLRRLULLLRRDLU");
    await says(second, "Solved in 14 moves. It can be done in 12");
    expect(JSON.parse((await stored(second))[`doublemaze:progress:${codeOf(sample)}`]).best).toHaveLength(12);
  });

  test("what version 1 stored still opens", async () => {
    const page = await visit("", { before: `Object.assign(localStorage, ${read("test/stored/browser-1.json")})` });
    await says(page, "Resumed at move 3");
    await follow(page, "Levels");
    await page.getByRole("link", { name: /The original, solved in 12/ }).waitFor();
    await follow(page, "Editor");
    await says(page, "RRLULLLRRDLU");
  });

  test.each([
    ["blocked", "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"],
    ["full", "Storage.prototype.setItem = () => { throw new Error('quota'); }"],
  ])("%s storage gives a message and a working game", async (_, before) => {
    const page = await visit(SAMPLE_LEVEL, { before });
    await press(page, "RRLULLLRRDLU");
    await says(page, "Solved in 12");
    await says(page, "blocked or full", "alert");
  });

  test("damaged storage and a broken link destroy nothing", async () => {
    const damaged = { [`doublemaze:progress:${codeOf(sample)}`]: "{oops", "doublemaze:last": '{"version":99}' };
    const page = await visit(SAMPLE_LEVEL, { before: `Object.assign(localStorage, ${JSON.stringify(damaged)})` });
    await says(page, "damaged", "alert");
    await press(page, "R");
    await page.reload();
    await says(page, "Resumed at move 1");
    expect(await stored(page)).toMatchObject(damaged);
    const other = await visit(SAMPLE_LEVEL.slice(0, -5));
    await says(other, "That link is broken: the code is cut short", "alert");
    await other.getByRole("heading", { name: /Level 1/ }).waitFor();
  });
});

describe("serving", () => {
  test("a file's puzzles open first, and its name stays text", async () => {
    const file = join(scratch, "<img src=x>$&.inp");
    writeFileSync(file, SAMPLE + stringify(generate({ size: 30, seed: 1 })));
    const page = await visit("", { at: await serve(file) });
    expect(await page.locator("h1").textContent()).toBe("<img src=x>$&.inp, puzzle 1");
    await follow(page, "Levels");
    await follow(page, /puzzle 3/);
    await click(page, "Hint");
    await says(page, "Hint: go");
  });

  test("nothing else is served", async () => {
    const statusOf = (path, headers) =>
      new Promise((resolve) => get(address, { path, headers }, (response) => resolve(response.resume().statusCode)));
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(
      await Promise.all([
        statusOf("/../cli.cjs"),
        statusOf("/%2e%2e/index.js"),
        statusOf("/", { host: "example.org" }),
      ]),
    ).toEqual([404, 404, 403]);
  });

  test("the page works from a static host, under any path", async () => {
    const types = { js: "text/javascript", css: "text/css" };
    const host = createServer(({ url }, response) => {
      const name = url.replace("/some/path/", "") || "index.html";
      response
        .writeHead(200, { "content-type": types[name.split(".").pop()] ?? "text/html" })
        .end(read(`dist/web/${name}`));
    });
    await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
    const page = await visit(SAMPLE_LEVEL, { at: `http://127.0.0.1:${host.address().port}/some/path/` });
    await press(page, "h");
    await says(page, "Hint: go right");
    host.close();
  });
});

test.each(["light", "dark"])("axe finds no violation in the %s theme", async (colorScheme) => {
  const page = await visit(SAMPLE_LEVEL, { colorScheme, reducedMotion: "reduce" });
  const audit = async () => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await audit();
  await press(page, "RRURD");
  await audit();
  await press(page, "rRRLULLLRRDLU");
  await click(page, "Share");
  await audit();
  await page.goto(`${address}#levels`);
  await audit();
  await page.goto(`${address}#edit`);
  await audit();
  for (const name of ["Open", "Drafts"]) {
    await click(page, name);
    await audit();
    await click(page, "Close");
  }
});
