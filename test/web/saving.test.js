// What the page stores, and tabs that share it, in Chromium.
import { describe, expect, test } from "vitest";
import { read } from "../support/files.js";
import {
  button,
  click,
  codeOf,
  dig,
  follow,
  isInView,
  movesMade,
  press,
  SAMPLE_CODE,
  SAMPLE_LEVEL,
  savedCode,
  says,
  shown,
  shows,
  soon,
  storing,
  useGame,
} from "../support/game-page.js";
import { ownGame } from "./fixtures.js";

const { visit, editing } = useGame();

describe("progress", () => {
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
    await press(page, "RRLULLLRRDLU");
    await says(page, "blocked or full", "alert");
    expect(await isInView(page.locator(".tray").first())).toBe(true);
    await follow(page, "Levels");
    await shows(page, "Levels");
    await says(page, "blocked or full", "alert");
    await click(page, "Not saved");
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save a backup")]);
    const other = await visit("#levels");
    await click(other, "Backup");
    await other.getByLabel("Restore a backup").dispatchEvent("cancel", { bubbles: true });
    await other.getByLabel("Restore a backup").evaluate((field) => {
      const files = new DataTransfer();
      files.items.add(new File([new Uint8Array(51 * 2 ** 20)], "film"));
      Object.assign(field, { files: files.files }).dispatchEvent(new Event("change"));
    });
    await other.getByText("over 50 MB").waitFor();
    expect(await other.evaluate(() => history.state)).toBe("backup");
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
    await shows(other, "Levels");
    await other.evaluate(() => location.assign("#campaign=2&moves=RX"));
    await says(other, "is not a move", "alert");
    await shows(other, /Level 2/);
    await follow(other, "Levels");
    await other.getByRole("alert").waitFor({ state: "detached" });
  });

  test.each([
    ["zzzzzDU", 5, ["5 moves", "8 moves"]],
    ["r", 0, ["8 moves"]],
  ])("after %s in a second tab, each tab keeps its own game", async (keys, moves, games) => {
    const first = await visit(SAMPLE_LEVEL);
    await press(first, "RRLULLLR");
    const second = await visit("#levels", { context: first.context() });
    await follow(second, /Resume .*8 moves/);
    await says(second, "Resumed at move 8");
    await press(second, keys);
    const third = await visit("#levels", { context: first.context() });
    await soon(() => third.locator(".entries small").allTextContents()).toEqual(games);
    for (const page of [first, second]) await page.reload();
    expect([await movesMade(first), await movesMade(second)]).toEqual([8, moves]);
  });

  test("a burst of changes from another tab is read once", async () => {
    const page = await visit("#levels", { before: storing({ other: "" }) });
    const scans = await page.evaluate(async () => {
      const { key } = Storage.prototype;
      let count = 0;
      Storage.prototype.key = function (index) {
        count++;
        return key.call(this, index);
      };
      for (let events = 0; events < 100; events++) await dispatchEvent(new StorageEvent("storage"));
      while (count === 0) await new Promise(requestAnimationFrame);
      return count;
    });
    expect(scans).toBeLessThan(10);
  });

  test("a restore into a full list says what it left out", async () => {
    const recordOf = (lines) => ({ version: 4, best: null, games: lines.map((moves) => ownGame(moves)) });
    const full = recordOf(Array.from({ length: 20 }, (_, count) => `${"RL".repeat(count)}L`));
    const key = `progress:${SAMPLE_CODE}`;
    const page = await visit("#levels", { before: storing({ [`doublemaze:${key}`]: JSON.stringify(full) }) });
    const backup = { format: "doublemaze-backup", version: 2, records: { [key]: recordOf(["RRL", "RRU"]) } };
    await click(page, "Backup");
    const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(backup)) };
    await page.getByLabel("Restore a backup").setInputFiles(file);
    await page.getByText(/^Left out 2 games, as a level keeps only 20/).waitFor();
  });
});

describe("drafts", () => {
  test("a tab follows another's change to its draft, and says when it is deleted", async () => {
    const first = await editing({ one: SAMPLE_CODE, two: SAMPLE_CODE });
    const second = await visit("#edit=one", { context: first.context() });
    await dig(first);
    await says(second, "Another tab changed");
    expect(await shown(second)).toEqual(await shown(first));
    first.on("dialog", (prompt) => prompt.accept());
    await click(first, "Drafts");
    await follow(first, "two");
    await soon(() => first.getByLabel("Name of the draft").inputValue()).toBe("two");
    await click(first, "Drafts");
    await click(first, "Delete");
    await says(second, "Another tab deleted");
    await dig(second);
    await says(second, /^(?!Another tab)/);
  });

  test("two tabs that change one draft at once both keep their work", async () => {
    const first = await editing({ one: SAMPLE_CODE });
    const before = "addEventListener('storage', (event) => event.stopImmediatePropagation())";
    const second = await visit("#edit", { context: first.context(), before });
    await dig(first);
    await soon(() => savedCode(second, "one")).not.toBe(SAMPLE_CODE);
    await dig(second, "Dh");
    await says(second, "went into a new one");
    expect(await savedCode(second, second.url().split("=")[1])).toBe(codeOf(await shown(second)));
    expect(await savedCode(second, "one")).toBe(codeOf(await shown(first)));
    expect(await second.getByLabel("Name of the draft").inputValue()).toBe("one (2)");
  });

  test("with storage full, a warning and a prompt last until deleting a draft makes room", async () => {
    const page = await editing({ one: SAMPLE_CODE, two: SAMPLE_CODE });
    await page.evaluate(() => {
      let filling = "";
      for (let length = 2 ** 23; length >= 1; length /= 2) {
        try {
          localStorage.filling = filling + "x".repeat(length);
          filling = localStorage.filling;
        } catch {}
      }
    });
    await dig(page);
    await says(page, "blocked or full", "alert");
    await button(page, "Not saved").waitFor();
    const prompts = [];
    page.on("dialog", (prompt) =>
      prompts.push(prompt.type()) && prompt.type() === "confirm" ? prompt.accept() : prompt.dismiss(),
    );
    await page.evaluate(() => location.reload());
    await soon(() => prompts).toEqual(["beforeunload"]);
    await click(page, "Drafts");
    await click(page, "Delete");
    await button(page, "Not saved").waitFor({ state: "detached" });
    expect(await page.locator(".notice").count()).toBe(0);
    expect(await page.evaluate(() => document.activeElement.closest("dialog") !== null)).toBe(true);
    await page.reload();
    expect((await shown(page)).left.holes).toContainEqual([1, 1]);
  });
});
