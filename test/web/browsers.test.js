// A short run in Firefox and in WebKit: what differs between engines, and no more.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { debianPrograms } from "../support/browser.js";
import { doublemaze } from "../support/command.js";
import { read, scratchFolder } from "../support/files.js";
import { host, soon } from "../support/game-page.js";

const site = scratchFolder();
let programs;

async function startFirefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: programs.firefox });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script) => page.evaluate(script),
    type: (keys) => page.keyboard.type(keys),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    },
  };
}

async function freePort() {
  const probe = createServer();
  await new Promise((resolve) => probe.listen(0, "127.0.0.1", resolve));
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

async function startWebKit() {
  const port = await freePort();
  const driver = spawn(programs.xvfb, ["-a", "-s", "-screen 0 1280x900x24", programs.webkit, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  // The whole group: the X server, the driver and the browser.
  onTestFinished(() => process.kill(-driver.pid));
  const ask = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await soon(() => ask("/status")).toMatchObject({ ready: true });
  const { sessionId } = await ask("/session", { capabilities: {} });
  const tell = (command, body) => ask(`/session/${sessionId}/${command}`, body);
  const perform = (type, actions) => tell("actions", { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({ type: "pointerMove", x, y });
  return {
    open: (url) => tell("url", { url }),
    reload: () => tell("refresh", {}),
    run: (script) => tell("execute/sync", { script: `return ${script}`, args: [] }),
    type: (keys) =>
      perform(
        "key",
        [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    drag: (from, to) =>
      perform("pointer", [
        moveTo(from),
        { type: "pointerDown", button: 0 },
        moveTo(to),
        { type: "pointerUp", button: 0 },
      ]),
  };
}

beforeAll(() => {
  const [firefox, webkit, xvfb] = debianPrograms({
    "firefox-esr": ["firefox-esr"],
    WebKitWebDriver: ["webkit2gtk-driver"],
    "xvfb-run": ["xvfb", "xauth"],
  });
  programs = { firefox, webkit, xvfb };
  doublemaze(["play", "--export", site]);
});

const BROWSERS = [
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
];

async function atSite(start) {
  const browser = await start();
  const { at: address, stop } = await host(site, "/maze/");
  const reads = (selector, text) =>
    soon(() => browser.run(`document.querySelector("${selector}")?.textContent ?? ""`)).toMatch(text);
  return { ...browser, address, stop, reads, says: (text) => reads("[role=status]", text) };
}

test.each(BROWSERS)("%s keeps and resumes every game, and one of an earlier release", async (_, start) => {
  const { open, reload, run, type, address, reads, says } = await atSite(start);
  const go = (place) => run(`location.assign("${place}")`);
  await open(`${address}#levels`);
  await run(`void Object.assign(localStorage, ${read("test/stored/browser-1.json")})`);
  await go("#campaign=21");
  await says("Resumed at move 3");
  for (const keys of ["awaaadd", "w"]) {
    await go("#campaign=21&moves=RR");
    await says("Practice from move 2");
    expect(await run("location.hash")).toBe("#campaign=21");
    await type(keys);
  }
  await type("r");
  await reload();
  await says("Undo brings back your earlier game of 3 moves");
  await go("#levels");
  await reads(".entries", /practice, 9 moves.*original3 moves/);
  await run(`document.querySelector(".entries a").click()`);
  await says("Practice from move 9");
  await type("z");
  await reload();
  await says("Practice from move 8");
  await type("i");
  await reads("dialog[open] h2", "The level in words");
  await run("history.back()");
  await soon(() => run(`document.querySelector("dialog") === null && location.hash`)).toBe("#campaign=21");
});

test.each(BROWSERS)("%s plays, saves, edits, and makes a level offline", async (_, start) => {
  const { open, reload, run, type, drag, address, stop, reads, says } = await atSite(start);
  /** A point of the left maze, in cells. */
  const at = async (x, y) => {
    await soon(() =>
      run(
        `document.querySelector(".tray")?.clientHeight > 200 && !document.querySelector(".tray .numbers + svg g").getAnimations().length`,
      ),
    ).toBe(true);
    const floor = await run(`document.querySelector(".tray .floor").getBoundingClientRect().toJSON()`);
    return [floor.x + (floor.width * x) / 6, floor.y + (floor.height * y) / 6].map(Math.round);
  };

  await open(`${address}#campaign=21`);
  await reads("h1", "The original");
  await type("dh");
  await says("Hint: go right");
  await drag(await at(1, 3), await at(4, 3));
  await says("right ball to 5,5");
  await reload();
  await says("Resumed at move 2");
  await type("nn");
  await reads(".score", "watching");
  await run(`document.querySelector(".status button").click()`);
  await type("rz");
  await says("Back at move 2");
  await type("awaaaddsaw");
  await says("Solved in 12 moves, the best possible");
  expect(
    await run(`document.querySelector(".controls").getBoundingClientRect().bottom - innerHeight`),
  ).toBeLessThanOrEqual(0);

  await run(`location.assign("#edit")`);
  await says("6 moves");
  await drag(await at(1.5, 1.5), await at(2.5, 2.5));
  await says("No solution");
  await type("?");
  await reads("dialog[open] h2", "How to play");
  await run("history.back()");
  await soon(() => run(`document.querySelector("dialog") === null && location.hash`)).toMatch(/^#edit=/);
  await run(`void (document.documentElement.style.fontSize = "400%")`);
  await soon(() => run(`getComputedStyle(document.querySelector(".brand")).display`)).toBe("none");

  await soon(() => run("navigator.serviceWorker.controller?.state")).toBe("activated");
  await stop();
  await reload();
  await says("No solution");
  await run(`location.assign("#endless=easy")`);
  await reads("h1", "Endless: easy");
});
