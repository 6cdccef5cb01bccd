// Playing, in Chromium. What needs no browser is in the folders beside this file.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { centreOf } from "../../src/draw/shapes.ts";
import { generate, minimumMoves, parse } from "../../src/index.ts";
import { statesAlong } from "../../src/puzzle/playthrough.ts";
import { read } from "../support/files.js";
import {
  button,
  click,
  codeOf,
  follow,
  isInView,
  LONG_CODE,
  movesMade,
  PHONE,
  press,
  routeOf,
  SAMPLE_CODE,
  SAMPLE_LEVEL,
  says,
  shows,
  soon,
  stored,
  storing,
  useGame,
} from "../support/game-page.js";
import { sample } from "./fixtures.js";

const { visit } = useGame();
const LONG_LEVEL = `#level=${LONG_CODE}`;
const bestOn = async (page, code) => JSON.parse((await stored(page))[`doublemaze:progress:${code}`]).best;

describe("playing", () => {
  test("the first visit is playable, and a win leads on and is remembered", async () => {
    const page = await visit();
    await click(page, "Hint");
    await says(page, /Hint: go/);
    await press(page, routeOf(JSON.parse(read("web/levels/campaign.json"))[0].code));
    await says(page, /Solved in 3 moves, the best possible/);
    await page.getByText("your best 3 ★").waitFor();
    await press(page, ["Enter"]);
    await shows(page, /Level 2/);
    await press(page, "R");
    await follow(page, "Levels");
    await page
      .getByRole("link", { name: /Level 1:.*solved in 3 moves/ })
      .locator("svg")
      .waitFor();
    await page.getByRole("link", { name: /Level 2:.*under way/ }).waitFor();
    await page.getByText("1 of 60 solved").waitFor();
  });

  test("presses within one frame all count, on a Russian layout too", async () => {
    const page = await visit(SAMPLE_LEVEL);
    await page.evaluate(() => {
      for (const letter of "DDAWAAADDSAW") {
        const key = { W: "ц", A: "ф", S: "ы", D: "в" }[letter];
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: `Key${letter}`, bubbles: true }));
      }
    });
    await says(page, "Solved in 12 moves");
  });

  test("hints, the moves to go, and a playback that leaves the player's game alone", async () => {
    const page = await visit(SAMPLE_LEVEL);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1e9);
    await press(page, "RRh");
    await says(page, "Hint: go left");
    await press(page, "m");
    await says(page, "10 moves to go");
    await click(page, "Solution");
    await click(page, "Pause");
    await click(page, "Step");
    await soon(() => movesMade(page)).toBe(3);
    await click(page, "Resume");
    await press(page, "ff");
    await says(page, "speed ×4");
    await page.clock.resume();
    await says(page, "The end, after 12 moves");
    await press(page, "p");
    await click(page, "Back to my game");
    expect([await movesMade(page), await bestOn(page, SAMPLE_CODE)]).toEqual([2, null]);
    await press(page, ["n", "Escape"]);
    expect(await movesMade(page)).toBe(2);
  });

  test("Help pauses a playback, takes the keys, and closes on Back", async () => {
    const page = await visit(LONG_LEVEL);
    await press(page, "p?");
    await shows(page, "How to play");
    await press(page, "p");
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await button(page, "Resume").waitFor();
    await press(page, "?");
    await button(page, "Close").evaluate((close) => [close.click(), close.click()]);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await click(page, "Back to my game");
    await follow(page, "Levels");
    await click(page, "Backup");
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  });

  test("a step of the solution that is undone counts no longer against the player", async () => {
    const page = await visit(SAMPLE_LEVEL);
    await press(page, "RRnU");
    await page.getByText("does not count").waitFor();
    await press(page, "zzLULLLRRDLU");
    await says(page, "the best possible");
    expect(await bestOn(page, SAMPLE_CODE)).toHaveLength(12);
  });

  test("a held button repeats, a held key stops at a wall, and Undo takes a restart back", async () => {
    const maze = { ball: [1, 1], flag: [1, 3], vWalls: [[4, 1]] };
    const page = await visit(`#level=${codeOf({ size: 3, left: maze, right: maze })}`);
    for (let count = 0; count < 6; count++) await page.keyboard.down("ArrowRight");
    await press(page, "LLr");
    await page.reload();
    await says(page, "Undo brings back your earlier game of 4 moves");
    await press(page, "R");
    for (let count = 0; count < 4; count++) await page.keyboard.down("z");
    await page.keyboard.up("z");
    expect(await movesMade(page)).toBe(0);
    await press(page, "z");
    for (const [name, moves] of [
      ["Undo", 0],
      ["Redo", 4],
    ]) {
      await button(page, name).hover();
      await page.mouse.down();
      await soon(() => movesMade(page)).toBe(moves);
      await page.mouse.up();
      expect(await movesMade(page)).toBe(moves);
    }
  });

  test("a link's moves are read in once, and every game stays under Levels", async () => {
    const page = await visit(SAMPLE_LEVEL);
    await press(page, "RRL");
    for (const keys of ["RLULLLR", "L"]) {
      await page.evaluate((link) => location.assign(link), `${SAMPLE_LEVEL}&moves=R`);
      await says(page, "Practice from move 1");
      expect(new URL(page.url()).hash).toBe("#campaign=21");
      await press(page, keys);
    }
    await page.reload();
    await says(page, "Practice from move 2");
    await press(page, ["Escape"]);
    await says(page, "Resumed at move 3");
    await follow(page, "Levels");
    await soon(() => page.locator(".entries small").allTextContents()).toEqual([
      "3 moves",
      "practice, 2 moves",
      "practice, 8 moves",
    ]);
    const leftBalls = page.locator(".entries .left .shell");
    await soon(() => leftBalls.evaluateAll((all) => all.map(({ style }) => style.transform))).toEqual(
      ["RRL", "RL", "RRLULLLR"].map(
        (moves) => `translate(${centreOf(6, statesAlong(sample, moves).at(-1).left).join("px, ")}px)`,
      ),
    );
    await follow(page, /Resume .*practice, 8 moves/);
    await says(page, "Practice from move 8");
    expect(new URL(page.url()).hash).toBe("#campaign=21");
  });

  test.each([
    [SAMPLE_LEVEL, ["Share", "Describe"]],
    ["#edit", ["Share", "Describe", "Drafts", "Open"]],
  ])("Back closes each dialog, and stays on the screen (%#)", async (place, dialogs) => {
    const page = await visit("#levels");
    await page.evaluate((to) => location.assign(to), place);
    for (const name of dialogs) {
      await click(page, name);
      const address = page.url();
      if (name === "Open") await page.getByLabel("Paste").fill("half typed");
      await page.goBack();
      await page.getByRole("dialog").waitFor({ state: "detached" });
      expect(page.url()).toBe(address);
    }
    if (place === "#edit") {
      await click(page, "Open");
      expect(await page.getByLabel("Paste").inputValue()).toBe("half typed");
      await click(page, "Close");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    }
    await page.goBack();
    await shows(page, "Levels");
  });

  test("Levels shows the game just left, and the way to bring one of many back", async () => {
    const campaign = JSON.parse(read("web/levels/campaign.json")).slice(0, 28);
    const records = campaign.map(({ code }) => [
      `doublemaze:progress:${code}`,
      '{"version":1,"best":null,"moves":"R"}',
    ]);
    const page = await visit("#levels", { ...PHONE, before: storing(Object.fromEntries(records)) });
    await follow(page, /^Easy/);
    await shows(page, "Endless: easy");
    await press(page, routeOf(page.url())[0]);
    await follow(page, "Levels");
    await soon(() => isInView(page.getByRole("link", { name: "Resume Endless: easy" }))).toBe(true);
    await button(page, "Dismiss this game").first().click();
    await soon(() => isInView(button(page, "Bring it back"))).toBe(true);
  });

  test("a double click on a game's cross dismisses that game alone", async () => {
    const page = await visit(SAMPLE_LEVEL);
    for (const moves of ["RL", "RR", "L"]) {
      await page.evaluate((link) => location.assign(link), `${SAMPLE_LEVEL}&moves=${moves}`);
      await soon(() => new URL(page.url()).hash).toBe("#campaign=21");
    }
    await follow(page, "Levels");
    const crosses = button(page, "Dismiss this game");
    await soon(() => crosses.count()).toBe(3);
    const { x, y } = await crosses.first().boundingBox();
    for (const isFirst of [true, false]) {
      await page.mouse.click(x + 20, y + 20);
      await page.evaluate(`window.isDoubleClicking = ${isFirst}`);
    }
    expect(await crosses.count()).toBe(2);
  });

  test("Play returns to this tab's puzzle, and a new tab to the latest", async () => {
    const page = await visit("#campaign=5).");
    await shows(page, /Level 5/);
    await follow(page, "Levels");
    await visit("#campaign=7", { context: page.context() });
    await soon(async () => (await stored(page))["doublemaze:last"]).toContain("campaign=7");
    await shows(await visit("", { context: page.context() }), /Level 7/);
    await follow(page, "Play");
    await shows(page, /Level 5/);
  });

  test("a dead end's offer stays put from move to move, and the focus survives it", async () => {
    const left = { ball: [1, 1], flag: [3, 1] };
    // Only the right ball is held by going down here, and nothing brings the two level again.
    const right = { ...left, hWalls: [[2, 2]], holes: [1, 2, 3].map((x) => [x, 2]) };
    const page = await visit(`#level=${codeOf({ size: 3, left, right })}`);
    await press(page, "RDL");
    await says(page, "No win remains");
    const offer = await button(page, "Rewind to move 1").elementHandle();
    await press(page, "RL");
    await offer.click();
    await says(page, /^Back at move 1\.\s?$/);
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe("H1");
  });

  test("endless play makes level after level, and Levels resumes or dismisses any", async () => {
    const page = await visit("#endless=medium");
    await shows(page, "Endless: medium");
    const first = page.url();
    expect(minimumMoves(parse(first)[0])).toBeGreaterThanOrEqual(12);
    const route = routeOf(first);
    await press(page, route[0]);
    await follow(page, "Levels");
    await follow(page, "Resume Endless: medium, 1 move");
    await says(page, "Resumed at move 1");
    await press(page, route.slice(1));
    await follow(page, "Next level");
    await soon(() => page.url().includes("#level=") && page.url() !== first).toBe(true);
    await shows(page, "Endless: medium");
    await press(page, routeOf(page.url()).slice(0, 4));
    await page.goBack();
    await follow(page, "Levels");
    await follow(page, /^Easy/);
    await shows(page, "Endless: easy");
    await follow(page, "Levels");
    await shows(page, "Levels");
    // With no new game to show, the list is where it was left.
    expect(await page.getByRole("main").evaluate((list) => list.scrollTop)).toBeGreaterThan(200);
    const resume = page.getByRole("link", { name: "Resume Endless: medium, 4 moves" });
    await click(page, "Dismiss this game");
    await resume.waitFor({ state: "detached" });
    await click(page, "Bring it back");
    await resume.click();
    await says(page, "Resumed at move 4");
  });

  test("a record keeps its number and earns its star, and a result on a former one is still there", async () => {
    const former = JSON.parse(read("web/levels/former-records.json"))[2];
    const result = JSON.stringify({ version: 1, best: routeOf(former), moves: "" });
    const page = await visit("#record=12", { before: storing({ [`doublemaze:progress:${former}`]: result }) });
    await shows(page, "The record at size 30");
    await follow(page, "Levels");
    await follow(page, /record at size 4, solved in 91 moves, the best possible/);
    await page.getByText("your best 91 ★").waitFor();
  });

  test("a very long solution plays fast, and its link is shortened", async () => {
    const page = await visit(LONG_LEVEL);
    await press(page, "pfff");
    await says(page, "The end, after 45,962 moves");
    await click(page, "Share");
    await click(page, "Copy");
    await page.getByText(/Copied|selected/).waitFor();
    await page.getByLabel("Include my moves").check();
    await page.getByText("shortened to the first 10,000 moves").waitFor();
    expect(await page.getByText(/Copied|selected/).count()).toBe(0);
    expect((await page.getByLabel("The link holds").inputValue()).split("moves=")[1]).toHaveLength(10_000);
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Moves")]);
    expect(readFileSync(await download.path(), "utf8").trim()).toHaveLength(45_962);
  });

  test("a solver that does not load is reported, and tried again", async () => {
    const before = "window.Real = Worker; Worker = class { postMessage() { this.onerror(); } terminate() {} }";
    const page = await visit("#edit", { before });
    await click(page, "Make it harder");
    await says(page, "The solver could not be loaded. Nothing was changed");
    await page.evaluate(() => location.assign("#endless=easy"));
    await shows(page, "No level yet");
    await page.evaluate(
      (place) => location.assign(place),
      `#level=${codeOf(generate({ size: 33, seed: 1, minMoves: 30 }))}`,
    );
    await click(page, "Solution");
    await says(page, "The solver could not be loaded");
    expect(await button(page, "Pause").count()).toBe(0);
    await page.evaluate("Worker = Real; 0");
    await says(page, "Playing the solution");
  });
});

describe("for every player", () => {
  test("the level can be read, a repeated message changes, and forced colours show the tool", async () => {
    const page = await visit(SAMPLE_LEVEL, { forcedColors: "active" });
    const hint = async () => press(page, "h").then(() => page.getByRole("status").textContent());
    const [first, second] = [await hint(), await hint()];
    expect(second).not.toBe(first);
    expect(second.trim()).toBe(first.trim());
    await press(page, "i");
    await page.getByText("Row 3: holes in column 4; walls above column 2; walls left of columns 3, 6.").waitFor();
    await press(page, ["Escape"]);
    await follow(page, "Editor");
    const colourOf = (name) => button(page, name).evaluate((tool) => getComputedStyle(tool).backgroundColor);
    expect(await colourOf("Wall")).not.toBe(await colourOf("Hole"));
  });

  test.each([
    ["light", {}],
    ["dark", PHONE],
  ])("axe finds no violation in the %s theme", async (colorScheme, device) => {
    const page = await visit(SAMPLE_LEVEL, { colorScheme, ...device });
    // The legacy mode only spares axe a page of its own for each audit.
    const violationsIn = async (part) =>
      (await new AxeBuilder({ page }).setLegacyMode().include(part).analyze()).violations;
    const audit = async (...dialogs) => {
      expect(await violationsIn("html")).toEqual([]);
      for (const name of dialogs) {
        await click(page, name);
        expect(await violationsIn("dialog")).toEqual([]);
        await press(page, ["Escape"]);
      }
    };
    await press(page, "RRURD");
    await audit("Share", "Describe", "Help");
    await follow(page, "Levels");
    await audit("Backup");
    await follow(page, "Editor");
    await audit("Open", "Drafts");
  });
});
