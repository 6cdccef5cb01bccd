// The loopback server, and the exported site.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get, request } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { generate, stringify } from "../../src/index.ts";
import { doublemaze, startDoublemaze } from "../support/command.js";
import { SAMPLE, scratchFolder } from "../support/files.js";
import {
  button,
  click,
  follow,
  host,
  press,
  routeOf,
  SAMPLE_CODE,
  says,
  shows,
  soon,
  storing,
  useGame,
} from "../support/game-page.js";
import { unlistedCode } from "./fixtures.js";

const { serve, visit } = useGame();
const scratch = scratchFolder();
const workersOf = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const untilControlled = (page) =>
  soon(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

describe("serving", () => {
  test("a file's puzzles open first, earn stars, and are remembered; its name stays text", async () => {
    const file = join(scratch, "<img src=x>$&.inp");
    writeFileSync(file, SAMPLE + stringify(generate({ size: 30, seed: 1 })));
    const page = await visit("", { at: await serve(file) });
    expect(await page.locator("h1").textContent()).toBe("<img src=x>$&, puzzle 1");
    await press(page, "RRLULLLRRDLU");
    await follow(page, "Levels");
    await page.getByRole("link", { name: /puzzle 1, solved in 12 moves, the best possible/ }).waitFor();
    await page.getByText("1 of 3 solved").waitFor();
    await follow(page, /puzzle 3/);
    await click(page, "Hint");
    await says(page, "Hint: go");
    await follow(page, "Levels");
    await follow(page, "Play");
    await shows(page, /puzzle 3/);
    expect(await workersOf(page)).toBe(0);
  });

  test("a pack's titles are shown as text, and travel in its links", async () => {
    const title = "</script><b>Àlumne, d'u (1)";
    const file = join(scratch, "titled.txt");
    writeFileSync(file, stringify({ ...generate({ size: 5, seed: 1 })[0], title }, "code"));
    const page = await visit("", { at: await serve(file) });
    expect(await page.locator("h1").textContent()).toBe(title);
    await click(page, "Share");
    const link = await page.getByLabel("The link holds").inputValue();
    expect(await (await visit(new URL(link).hash)).locator("h1").textContent()).toBe(title);
    await click(page, "Close");
    await follow(page, "Levels");
    await page.locator(".tile").getByText(title).waitFor();
  });

  test("nothing else is served", async () => {
    const address = await serve();
    const statusOf = (path, headers) =>
      new Promise((resolve) => get(address, { path, headers }, (response) => resolve(response.resume().statusCode)));
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const statuses = [statusOf("/../cli.cjs"), statusOf("/%2e%2e/index.js"), statusOf("/", { host: "example.org" })];
    expect(await Promise.all(statuses)).toEqual([404, 404, 403]);
    const posted = new Promise((resolve) => request(address, { method: "POST" }, resolve).end());
    expect((await posted).resume().statusCode).toBe(405);
    const taken = doublemaze(["play", "--no-open", "--port", new URL(address).port], "", { timeout: 60_000 });
    expect(taken).toMatchObject({ status: 2, stderr: expect.stringContaining("cannot use port") });
  });

  test.runIf(process.platform === "linux")("it says so when no browser opens", async () => {
    const empty = join(scratch, "no-programs");
    mkdirSync(empty);
    vi.stubEnv("PATH", empty);
    const server = startDoublemaze(["play", "--port", "0"]);
    vi.unstubAllEnvs();
    onTestFinished(() => server.child.kill());
    expect(await server.until(/No browser/, "stderr")).toContain("open the address yourself");
  });
});

describe("exporting", () => {
  const unused = join(scratch, "unused");

  test.each([
    [["--force", "--no-open", "--port", "0"], "", "--force goes with --export"],
    [["--export", unused, "--port", "0"], "", "takes no --port"],
    [["--export", ""], "", "needs the name of a folder"],
    [["-", "--export", unused], "", "holds no puzzle"],
    [["-", "--export", unused], `${SAMPLE_CODE}\n`.repeat(2001), "at most 2,000 puzzles"],
  ])("wrong arguments and input are refused (%#)", (args, input, message) => {
    const result = doublemaze(["play", ...args], input, { cwd: scratch, timeout: 60_000 });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test("opened from disk, the page says how to serve it", async () => {
    const folder = join(scratch, "on-disk");
    doublemaze(["play", "--export", folder]);
    const hosted = await visit("", { at: (await host(folder, "/")).at });
    expect(await hosted.getByText("has not loaded").count()).toBe(0);
    const page = await hosted.context().newPage();
    await page.goto(pathToFileURL(join(folder, "index.html")).href);
    expect(await page.locator("body").innerText()).toMatch(/file on disk.*static web host.*http\.server/);
  });

  test("a visitor from before the record of known puzzles hears of a changed pack", async () => {
    const folder = join(scratch, "changed");
    doublemaze(["play", "-", "--export", folder], SAMPLE);
    const { at } = await host(folder, "/");
    const bookmark = '{"version":1,"place":"campaign=5"}';
    const before = storing({ "doublemaze:last:file:0123456789ab": bookmark, "doublemaze:last:site:/": bookmark });
    const page = await visit("", { at, before });
    await shows(page, /Level 5/);
    await follow(page, "Play the first");
    await shows(page, /puzzle 1/);
  });

  test("a visit in the midst of an upload installs nothing, and the next one gets the new puzzles", async () => {
    const [folder, upload] = ["uploading", "upload"].map((name) => join(scratch, name));
    doublemaze(["play", "-", "--export", folder], SAMPLE_CODE);
    doublemaze(["play", "-", "--export", upload], SAMPLE);
    const site = await host(folder, "/");
    const page = await visit("#levels", { at: site.at });
    await untilControlled(page);
    const update = () =>
      page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing.state === "installing")
          await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        return installing.state;
      });
    cpSync(join(upload, "offline.js"), join(folder, "offline.js"));
    expect(await update()).toBe("redundant");
    await says(page, /could not be stored for offline use.*missing or has been changed/, "alert");
    cpSync(upload, folder, { recursive: true });
    site.cutOff.add("index.html");
    expect(await update()).toBe("redundant");
    await soon(() => page.getByRole("alert").allTextContents()).toEqual([expect.stringMatching("connection failed")]);
    site.cutOff.clear();
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await soon(() => page.getByRole("alert").allTextContents()).toEqual([
      expect.stringMatching("A new version is ready"),
    ]);
    await click(page, "Reload");
    await page.getByText("0 of 2 solved").waitFor();
  });

  /** A site with a pack of one puzzle, and a visitor at it. */
  async function weekOne(name) {
    const folder = join(scratch, name);
    const publish = (pack) => doublemaze(["play", "-", "--export", folder, "--force"], pack);
    publish(`Week 1: ${unlistedCode(1)}`);
    const { at } = await host(folder, "/");
    const page = await visit("", { at });
    await untilControlled(page);
    return { page, at, publish };
  }
  const WEEK_TWO = [2, 3, 4].map((seed) => `Week 2, day ${seed - 1}: ${unlistedCode(seed)}\n`).join("");

  async function takeUpdate(page) {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await button(page, "Reload").waitFor();
  }
  const notices = (page) => page.getByRole("alert").locator("p").allTextContents();
  const NEW_PUZZLES = ["This site has new puzzles."];

  test.each([
    ["a campaign level", "#campaign=5", "", /Level 5/, WEEK_TWO],
    ["a game on a puzzle that is then removed", "", routeOf(unlistedCode(1))[0], "Week 1", WEEK_TWO],
    ["an unsolved puzzle that stays", "", "", "Week 1", `Week 1: ${unlistedCode(1)}\n${WEEK_TWO}`],
  ])("a visitor who left on %s returns to it, and hears of the new puzzles", async (name, place, keys, title, pack) => {
    const { page, at, publish } = await weekOne(name);
    if (place) await page.goto(at + place);
    await shows(page, title);
    await press(page, keys);
    publish(pack);
    await takeUpdate(page);
    const later = await visit("", { at, context: page.context() });
    await shows(later, title);
    await follow(later, "Levels");
    await later.reload();
    expect(await notices(later)).toEqual(NEW_PUZZLES);
    await follow(later, "Play the first");
    await shows(later, "Week 2, day 1");
    await later.reload();
    expect(await notices(later)).toEqual([]);
  });

  test("the notice passes over a solved puzzle, can be closed, and is not shown for a pack that lost puzzles", async () => {
    const { page, at, publish } = await weekOne("closed");
    const reloadWith = async (pack) => {
      publish(pack);
      await takeUpdate(page);
      await Promise.all([page.waitForEvent("load"), click(page, "Reload")]);
    };
    expect(await notices(page)).toEqual([]);
    await reloadWith(WEEK_TWO);
    await page.goto(`${at}#file=1`);
    await shows(page, "Week 2, day 1");
    await press(page, routeOf(unlistedCode(2)));
    await soon(() => page.getByRole("link", { name: "Play the first" }).getAttribute("href")).toMatch(/file=2$/);
    await click(page, "Dismiss");
    await reloadWith(`Renamed: ${unlistedCode(4)}\n${unlistedCode(1)}`);
    await shows(page, "Week 2, day 1");
    expect(await notices(page)).toEqual([]);
  });

  test.each([1, 3])("#file=%i opens the new puzzle when the update is already waiting", async (number) => {
    const { page, publish } = await weekOne(`waiting-${number}`);
    await press(page, routeOf(unlistedCode(1))[0]);
    publish(WEEK_TWO);
    await takeUpdate(page);
    await follow(page, "Levels");
    await shows(page, "Levels");
    expect(await button(page, "Reload").count()).toBe(1);
    await page.evaluate((to) => location.assign(to), `#file=${number}`);
    await shows(page, `Week 2, day ${number}`);
  });

  test("a link to a puzzle that the update brings is kept, and opens when the update has come", async () => {
    const { page, publish } = await weekOne("awaited");
    await page.evaluate(() => location.assign("#file=3"));
    await says(page, "If an update brings it", "alert");
    expect(new URL(page.url()).hash).toBe("#file=3");
    publish(WEEK_TWO);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await shows(page, "Week 2, day 3");
  });

  test("a link by number, opened before the update has come, shows the new puzzle after a reload", async () => {
    const { page, at, publish } = await weekOne("numbered");
    await page.close();
    publish(WEEK_TWO);
    const linked = await visit("#file=1", { at, context: page.context() });
    await shows(linked, "Week 1");
    expect(new URL(linked.url()).hash).toBe("#file=1");
    await linked.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await says(linked, "A new version is ready", "alert");
    await linked.reload();
    await shows(linked, "Week 2, day 1");
  });

  test("an export has no CR for Git to convert, and warns of a level with no solution", () => {
    const folder = join(scratch, "warned");
    const maze = { ball: [1, 1], flag: [2, 2], hWalls: [[1, 2]], vWalls: [[2, 1]] };
    const pack = `${SAMPLE_CODE}\nWalled in: ${stringify({ size: 2, left: maze, right: maze }, "code")}`;
    const { status, stderr } = doublemaze(["play", "-", "--export", folder], pack);
    expect(status).toBe(0);
    expect(stderr.match(/warning.*?solution/g)).toEqual(['warning: puzzle 2, "Walled in", has no solution']);
    const texts = readdirSync(folder).filter((name) => !name.endsWith(".png"));
    expect(texts.filter((name) => readFileSync(join(folder, name)).includes("\r"))).toEqual([]);
  });

  test("it overwrites only with --force, and writes nothing for bad input", () => {
    const folder = join(scratch, "guarded");
    mkdirSync(folder);
    writeFileSync(join(folder, "index.html"), "mine");
    expect(doublemaze(["play", "--export", folder])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--force"),
    });
    expect(doublemaze(["play", "-", "--export", folder, "--force"], "size: x").status).toBe(2);
    expect([readdirSync(folder), readFileSync(join(folder, "index.html"), "utf8")]).toEqual([["index.html"], "mine"]);
    expect(doublemaze(["play", "--export", folder, "--force"])).toMatchObject({ status: 0, stdout: "" });
    expect(readFileSync(join(folder, "index.html"), "utf8")).toContain("manifest.json");
  });

  test("the site installs, works offline, and takes a new version without losing a game", async () => {
    const folder = join(scratch, "site");
    doublemaze(["play", "-", "--export", folder], SAMPLE);
    const first = await host(folder, "/some/path/");
    const page = await visit("", { at: first.at });
    await untilControlled(page);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await press(page, "RRL");

    await first.stop();
    await page.reload();
    await says(page, "Resumed at move 3");
    const endless = await visit("#endless=easy", { at: first.at, context: page.context() });
    await shows(endless, "Endless: easy");

    rmSync(folder, { recursive: true });
    doublemaze(["play", "-", "--export", folder], stringify(generate({ size: 5, seed: 1 })) + SAMPLE);
    await host(folder, "/some/path/", first.port);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await says(page, "A new version is ready", "alert");
    await page.reload();
    await says(page, "Resumed at move 3");
    await shows(page, /puzzle 2/);
    await says(await visit("", { at: first.at, context: page.context() }), "Resumed at move 3");
    await follow(page, "Levels");
    await page.getByRole("link", { name: /puzzle 3/ }).waitFor();
  });

  test("the loopback server retires a site that was tried at its address", async () => {
    const folder = join(scratch, "tried");
    doublemaze(["play", "--export", folder]);
    const { at, port, stop } = await host(folder, "/");
    const page = await visit("", { at });
    await untilControlled(page);
    await stop();
    const server = startDoublemaze(["play", "--port", String(port), "--no-open"]);
    onTestFinished(() => server.child.kill());
    await server.until(/\n/);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await soon(() => workersOf(page)).toBe(0);
  });
});
