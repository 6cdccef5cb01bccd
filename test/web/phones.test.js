import { describe, expect, test } from "vitest";
import { generate } from "../../src/index.ts";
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
  SAMPLE_LEVEL,
  says,
  shows,
  soon,
  spot,
  touch,
  useGame,
} from "../support/game-page.js";

const { visit } = useGame();
const LONG_LEVEL = `#level=${LONG_CODE}`;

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

/** The controls that a finger cannot get to by scrolling up and down, or that something else covers. */
const unreachableControls = (page) =>
  page.evaluate(() =>
    [
      ...(document.querySelector("dialog") ?? document).querySelectorAll(
        ".button:not(.unused), a, input:not(.unseen), .tray",
      ),
    ]
      .filter((part) => {
        const scroller = part.closest(".sheet, main");
        const middleOf = ({ top, bottom }) => (top + bottom) / 2;
        if (scroller && getComputedStyle(scroller).overflowY === "auto")
          scroller.scrollTop += middleOf(part.getBoundingClientRect()) - middleOf(scroller.getBoundingClientRect());
        const box = part.getBoundingClientRect();
        const hit = document.elementFromPoint((box.left + box.right) / 2, middleOf(box));
        return box.left < 0 || box.right > innerWidth || !part.contains(hit);
      })
      .map((part) => part.outerHTML.slice(0, 80)),
  );

describe("on a phone", () => {
  test.each([
    [320, 568],
    [360, 640],
    [568, 320],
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

  test.each([
    [320, 568, 125],
    [360, 640, 150],
    [360, 640, 200],
    [640, 360, 200],
    [800, 300, 100],
  ])("at %i by %i with text at %i percent, every control can be reached", async (width, height, percent) => {
    const page = await visit(SAMPLE_LEVEL, { viewport: { width, height } });
    await page.addStyleTag({ content: `html { font-size: ${percent}% }` });
    const check = async (...dialogs) => {
      await soon(() => unreachableControls(page)).toEqual([]);
      for (const name of dialogs) {
        await click(page, name);
        await check();
        await click(page, "Close");
      }
    };
    await press(page, `RR${"n".repeat(10)}`);
    await check("Share", "Help");
    await follow(page, "Levels");
    await check("Backup");
    await follow(page, "Editor");
    await check("Open", "Drafts");
  });

  test.each([SAMPLE_LEVEL, "#record=12", "#edit"])(
    "at any size of phone and text, the mazes shrink before a control goes out of view (%#)",
    async (place) => {
      const page = await visit(place, PHONE);
      await press(page, "RRnU");
      // The last number is the largest text at which everything must fit.
      for (const [width, height, fitsUpTo] of [
        [320, 568, 20],
        [360, 640, 24],
        [390, 664, 24],
        [640, 360, 19],
        [844, 390, 20],
      ]) {
        await page.setViewportSize({ width, height });
        for (const text of [16, 17, 18, 19, 20, 22, 24, 28, 32]) {
          const { hidden, mazes } = await page.evaluate((pixels) => {
            document.documentElement.style.fontSize = `${pixels}px`;
            const { scrollHeight, clientHeight } = document.querySelector("main");
            return { hidden: scrollHeight - clientHeight, mazes: document.querySelector(".boards").clientHeight };
          }, text);
          const where = `${width}x${height}, ${text} px`;
          expect(mazes, where).toBeGreaterThanOrEqual(148);
          if (text <= fitsUpTo) expect(hidden, where).toBe(0);
          else if (hidden > 0 && width < height) expect(mazes, where).toBe(100 + 3 * text);
        }
      }
    },
  );

  test("where the screen must scroll, a drag below the mazes scrolls it and plays no move", async () => {
    const page = await visit(SAMPLE_LEVEL, { ...PHONE, viewport: { width: 320, height: 568 } });
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    const { x, y } = await page.locator(".status").boundingBox();
    await touch(page, ...[0, 40, 80, 120].map((up) => [[x + 40, y + 20 - up]]));
    await soon(() => page.getByRole("main").evaluate((screen) => screen.scrollTop)).toBeGreaterThan(30);
    expect(await movesMade(page)).toBe(0);
  });

  test("Zoom in closes in on the balls", async () => {
    const page = await visit("#record=12", PHONE);
    for (const keys of ["", "0"]) {
      await press(page, keys);
      for (let count = 0; count < 2; count++) await click(page, "Zoom in");
      await soon(() => partsOutside(page)).toEqual([]);
    }
  });

  test("a long message is shown whole, and no text is under 12 pixels", async () => {
    const maze = { ball: [11, 11], flag: [1, 1], holes: [[12, 11]] };
    const page = await visit(`#level=${codeOf({ size: 12, left: maze, right: maze })}&moves=UD`, PHONE);
    await press(page, "R");
    await says(page, /left ball fell.*right ball fell/);
    const message = page.getByRole("status");
    expect(await message.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThanOrEqual(1);
    expect(await isInView(message)).toBe(true);
    await soon(() => partsOutside(page)).toEqual([]);
    const smallest = () =>
      page
        .locator("main :is(span, p, text, label, a)")
        .evaluateAll((all) => Math.min(...all.map((part) => Number.parseFloat(getComputedStyle(part).fontSize))));
    expect(await smallest()).toBe(12);
    await click(page, "Edit");
    await says(page, "Shortest");
    expect(await smallest()).toBe(12);
  });

  test("a second finger outside the boards makes a pinch, and no move", async () => {
    const page = await visit(SAMPLE_LEVEL, PHONE);
    const [x, y] = await spot(page, "left", 3, 1);
    const outside = [x, (await page.locator(".boards").boundingBox()).y - 10];
    await touch(page, [[x, y]], [[x, y], outside], [[x, y + 70], outside]);
    await soon(() => button(page, "Zoom out").getAttribute("aria-disabled")).toBe("false");
    expect(await movesMade(page)).toBe(0);
  });

  test("a hint or a bump brings the ball back into view, and a marker points to a flag out of view", async () => {
    const maze = { ball: [1, 1], flag: [30, 30], vWalls: [[1, 1]] };
    const page = await visit(`#level=${codeOf({ size: 30, left: maze, right: maze })}`, PHONE);
    await soon(() => page.locator(".flag-marker").count()).toBe(2);
    await page.mouse.move(...(await spot(page, "left", 2, 2)));
    for (const key of "hL") {
      await page.mouse.wheel(2000, 2000);
      await soon(() => partsOutside(page)).toHaveLength(1);
      expect(await page.locator(".flag-marker").count()).toBe(1);
      await press(page, key);
      await soon(() => partsOutside(page)).toEqual([]);
    }
  });

  test("an iPhone's home-screen app explains its empty storage, once", async () => {
    const page = await visit("", { before: "navigator.standalone = true" });
    await says(page, /starts with empty storage.*Backup/, "alert");
    await page.reload();
    await shows(page, /Level 1/);
    expect(await page.getByRole("alert").count()).toBe(0);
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
