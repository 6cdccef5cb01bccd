// Playing, in Chromium. What needs no browser is in state.test.js and store.test.js.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { generate, minimumMoves, parse } from "../../src/index.ts";
import { read } from "../support/files.js";
import {
  button,
  click,
  codeOf,
  follow,
  movesMade,
  PHONE,
  press,
  routeOf,
  SAMPLE_CODE,
  SAMPLE_LEVEL,
  says,
  shows,
  soon,
  spot,
  stored,
  storing,
  touch,
  useGame,
} from "../support/game-page.js";

const { visit } = useGame();
const LONG_LEVEL = `#level=${read("test/support/45962-moves.txt").trim()}`;
const bestOn = async (page, code) => JSON.parse((await stored(page))[`doublemaze:progress:${code}`]).best;

/** The parts that are not wholly inside the window, or that the page could be scrolled to. */
const partsOutside = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, main, .button, nav a, input, .status, .tray, .play .ball .shell")]
      .filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const frame = part.closest(".tray")?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
        const overflows = part.matches("html, main") && part.scrollHeight > part.clientHeight;
        return (
          overflows ||
          left < frame.left ||
          top < frame.top ||
          right > frame.right ||
          bottom > frame.bottom ||
          right > innerWidth ||
          bottom > innerHeight
        );
      })
      .map((part) => part.outerHTML.slice(0, 80)),
  );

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

  test("hints, the moves to go, and playback", async () => {
    const page = await visit(SAMPLE_LEVEL);
    await press(page, "RRh");
    await says(page, "Hint: go left");
    await press(page, "m");
    await says(page, "10 moves to go");
    await click(page, "Solution");
    await click(page, "Pause");
    const played = await movesMade(page);
    await click(page, "Step");
    await soon(() => movesMade(page)).toBe(played + 1);
    await click(page, "Resume");
    await says(page, "Solved in 12 moves. Restart to do it yourself");
    expect(await bestOn(page, SAMPLE_CODE)).toBeNull();
  });

  test("a step of the solution that is undone counts no longer against the player", async () => {
    const page = await visit(SAMPLE_LEVEL);
    await press(page, "RRn");
    await says(page, "Undo to move 2 for a win to count");
    await page.getByText("does not count").waitFor();
    await press(page, "zLULLLRRDLU");
    await says(page, "the best possible");
    expect(await bestOn(page, SAMPLE_CODE)).toHaveLength(12);
  });

  test("a link's moves leave the player's own game alone", async () => {
    const page = await visit(SAMPLE_LEVEL);
    await press(page, "RRL");
    const linked = await visit(`${SAMPLE_LEVEL}&moves=R`, { context: page.context() });
    await press(linked, "zy");
    await press(linked, "R");
    await soon(() => linked.url()).toMatch(/moves=RR$/);
    await page.reload();
    await says(page, "Resumed at move 3");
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

  test("endless play makes level after level, and Levels resumes one and keeps its place", async () => {
    const page = await visit("#endless=medium");
    await shows(page, "Endless: medium");
    const first = page.url();
    expect(minimumMoves(parse(first)[0])).toBeGreaterThanOrEqual(12);
    const route = routeOf(first);
    await press(page, route[0]);
    await follow(page, "Levels");
    await follow(page, "Resume medium");
    await says(page, "Resumed at move 1");
    await press(page, route.slice(1));
    await follow(page, "Next level");
    await soon(() => page.url().includes("#level=") && page.url() !== first).toBe(true);
    await follow(page, "Levels");
    await shows(page, "Levels");
    expect(await page.getByRole("main").evaluate((list) => list.scrollTop)).toBeGreaterThan(200);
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
    await says(page, "Solved in 45,962 moves");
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

describe("on a phone", () => {
  test.each([
    [360, 640],
    [640, 360],
    [820, 520],
    [1280, 720],
  ])("Play and Editor fit a window of %i by %i", async (width, height) => {
    const page = await visit("", { viewport: { width, height } });
    for (const place of ["#campaign=1", "#record=12", `#level=${codeOf(generate({ size: 128, seed: 1 }))}`]) {
      await page.evaluate((to) => location.assign(to), place);
      await page.locator(".play .ball").first().waitFor();
      await soon(() => partsOutside(page)).toEqual([]);
      await button(page, "Edit").press("Enter");
      await page.locator(".edit .ball").first().waitFor();
      await soon(() => partsOutside(page)).toEqual([]);
    }
  });

  test("swipes and buttons move; a right click does not", async () => {
    const page = await visit(SAMPLE_LEVEL, PHONE);
    const [x, y] = await spot(page, "left", 2, 5);
    await page.mouse.click(x, y, { button: "right" });
    await page.mouse.move(x + 60, y);
    await touch(page, [[x, y]], [[x + 5, y - 70]]);
    await says(page, "right ball fell into the hole at 3,4");
    await button(page, "Undo").tap();
    await button(page, "Right").tap();
    await says(page, "Right: left ball to 4,5");
  });

  test("a pinch zooms without moving, and the view follows the balls", async () => {
    const page = await visit(LONG_LEVEL, PHONE);
    const cell = async () => (await spot(page, "left", 1, 0))[0] - (await spot(page, "left", 0, 0))[0];
    const { x, y } = await page.locator(".tray").first().boundingBox();
    const fingers = (...lefts) => lefts.map((left) => [x + left, y + 90]);
    await touch(page, fingers(140), fingers(140, 200), fingers(110, 230));
    await soon(cell).toBeCloseTo(40, 0);
    expect(await movesMade(page)).toBe(0);
    await press(page, "n".repeat(25));
    await click(page, "Zoom in");
    await soon(() => partsOutside(page)).toEqual([]);
    await press(page, "0");
    await soon(cell).toBeLessThan(7);
  });
});

describe("storage", () => {
  test("what version 1 stored still opens", async () => {
    const page = await visit("", { before: storing(JSON.parse(read("test/stored/browser-1.json"))) });
    await says(page, "Resumed at move 3");
    await follow(page, "Levels");
    await page.getByRole("link", { name: /The original, solved in 12/ }).waitFor();
    await follow(page, "Editor");
    await says(page, "RRLULLLRRDLU");
  });

  test("blocked storage gives a message and a working game, and a backup carries it elsewhere", async () => {
    const before = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })";
    const page = await visit("#campaign=21", { before });
    const place = await spot(page, "left", 0, 0);
    await press(page, "RRLULLLRRDLU");
    await says(page, "blocked or full", "alert");
    expect(await spot(page, "left", 0, 0)).toEqual(place);
    await click(page, "Not saved");
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save a backup")]);
    const other = await visit("#levels");
    await click(other, "Backup");
    await other.getByLabel("Restore a backup").setInputFiles(await download.path());
    await other.getByText("your progress on 1 level").waitFor();
    await click(other, "Close");
    await other.getByRole("link", { name: /The original, solved in 12/ }).waitFor();
  });

  test("damaged storage and a broken link are reported", async () => {
    const page = await visit(SAMPLE_LEVEL, { before: storing({ [`doublemaze:progress:${SAMPLE_CODE}`]: "{oops" }) });
    await says(page, "damaged", "alert");
    const other = await visit(SAMPLE_LEVEL.slice(0, -5));
    await says(other, "That link is broken: the code is cut short", "alert");
    await shows(other, /Level 1/);
  });
});

describe("for every player", () => {
  test("the level can be read, a repeated message changes, and forced colours show the tool", async () => {
    const page = await visit(SAMPLE_LEVEL, { forcedColors: "active" });
    const hint = async () => press(page, "h").then(() => page.getByRole("status").textContent());
    const [first, second] = [await hint(), await hint()];
    expect([second.trim(), second === first]).toEqual([first.trim(), false]);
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
    const audit = async (...dialogs) => {
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      for (const name of dialogs) {
        await click(page, name);
        await audit();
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
