// Records and drafts, on a disk that tabs share and that can fill up.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { toCode } from "../../../src/formats/code.ts";
import { everyTile } from "../../../src/puzzle/board.ts";
import { HOLE } from "../../../src/puzzle/constants.ts";
import { blankBoard, DraftEditor } from "../../../web/edit/draft-editor.ts";
import { applyEdit, toggle } from "../../../web/edit/edits.ts";
import { BOOKMARKS, KNOWN_PUZZLES } from "../../../web/storage/bookmarks.ts";
import { allDrafts, createDraft, DRAFTS } from "../../../web/storage/drafts.ts";
import { progressOn, updateProgress } from "../../../web/storage/progress.ts";
import { Store } from "../../../web/storage/store.ts";
import {
  BEST,
  Disk,
  ownGame,
  practiceGame,
  restartedGame,
  SAMPLE_CODE,
  sample,
  storedExample,
  tabOn,
} from "../fixtures.js";

const editorOf = (store, id) => new DraftEditor(store, id, store.get(DRAFTS, id));
const codesOn = (disk) => allDrafts(tabOn(disk)).map(({ code }) => code);
const dig = (editor, cell) =>
  editor.change(applyEdit(editor.board, "left", toggle(editor.board.left, everyTile(6)[cell], HOLE)));

function twoTabsOnOneDraft() {
  const disk = new Disk();
  const id = createDraft(tabOn(disk), blankBoard());
  const stores = [tabOn(disk), tabOn(disk)];
  return { disk, id, stores, editors: stores.map((store) => editorOf(store, id)) };
}

describe("drafts", () => {
  test("an undo that waited for room does not erase another tab's work", () => {
    const { disk, editors } = twoTabsOnOneDraft();
    disk.quota = 0;
    dig(editors[0], 0);
    disk.quota = Infinity;
    dig(editors[1], 1);
    editors[0].undo();
    expect(codesOn(disk).sort()).toEqual([toCode(blankBoard()), editors[1].code].sort());
    expect(editors[0].id).not.toBe(editors[1].id);
    expect(editors.map(({ name }) => name)).toEqual(["Draft 1 (2)", "Draft 1"]);
  });

  test("an edit is stored as soon as deleting makes room", () => {
    const disk = new Disk();
    const store = tabOn(disk);
    const other = createDraft(store, blankBoard());
    disk.quota = disk.used;
    const editor = editorOf(store, createDraft(store, blankBoard()));
    dig(editor, 0);
    expect(store.hasUnsavedWork).toBe(true);
    store.remove(DRAFTS, other);
    expect(store.hasUnsavedWork).toBe(false);
    expect(codesOn(disk)).toEqual([editor.code]);
  });

  test("many edits that waited for room are stored as the one draft that they are", () => {
    const { disk, stores, editors } = twoTabsOnOneDraft();
    disk.quota = 0;
    for (const cell of [0, 1, 2]) dig(editors[0], cell);
    disk.quota = Infinity;
    stores[0].flush();
    expect(codesOn(disk)).toEqual([editors[0].code]);
  });

  test("deleting an unsaved version leaves another tab's", () => {
    const { disk, id, stores, editors } = twoTabsOnOneDraft();
    disk.quota = 0;
    dig(editors[0], 0);
    disk.quota = Infinity;
    dig(editors[1], 1);
    stores[0].remove(DRAFTS, id);
    expect(codesOn(disk)).toEqual([editors[1].code]);
  });

  test("an editor follows another tab's change, as a step that it can undo, and builds on it", () => {
    const { disk, editors } = twoTabsOnOneDraft();
    dig(editors[1], 1);
    editors[0].followOtherTabs();
    expect(editors[0].news).toMatch("Another tab changed");
    expect(editors[0].board).toEqual(editors[1].board);
    editors[0].undo();
    expect(codesOn(disk)).toEqual([toCode(blankBoard())]);
    expect(editors[0].news).toBe("");
  });

  test("an editor does not give up an unsaved change for another tab's", () => {
    const { disk, editors } = twoTabsOnOneDraft();
    disk.quota = 0;
    dig(editors[0], 0);
    disk.quota = Infinity;
    dig(editors[1], 1);
    editors[0].followOtherTabs();
    expect(editors[0].code).not.toBe(editors[1].code);
  });

  test("a deletion in another tab is told until the next change saves the draft again", () => {
    const { disk, id, stores, editors } = twoTabsOnOneDraft();
    stores[1].remove(DRAFTS, id);
    editors[0].followOtherTabs();
    expect(editors[0].news).toMatch("Another tab deleted");
    dig(editors[0], 0);
    expect(editors[0].news).toBe("");
    expect(allDrafts(tabOn(disk))).toMatchObject([{ id, name: "Draft 1", code: editors[0].code }]);
  });

  test("the same size again is no step to undo", () => {
    const [editor] = twoTabsOnOneDraft().editors;
    editor.resize(editor.board.size);
    expect(editor.canUndo).toBe(false);
  });

  test("a new draft gets a name and an id that no other has", () => {
    const store = tabOn(new Disk());
    const long = "x".repeat(210);
    const wanted = ["Spiral", "Spiral", "Spiral (2)", undefined, undefined, long, long];
    const names = wanted.map((name) => store.get(DRAFTS, createDraft(store, sample, name, "same")).name);
    expect(names).toEqual([
      "Spiral",
      "Spiral (2)",
      "Spiral (3)",
      "Draft 1",
      "Draft 2",
      long.slice(0, 200),
      `${long.slice(0, 194)} (2)`,
    ]);
    expect(createDraft(store, sample, "Odd", "a&b~")).toMatch(/^[a-z\d]+$/);
  });

  test("a name given in one tab survives an edit in another", () => {
    const { disk, editors } = twoTabsOnOneDraft();
    editors[0].rename("Spiral");
    dig(editors[1], 1);
    expect(allDrafts(tabOn(disk))).toMatchObject([{ name: "Spiral", code: editors[1].code }]);
  });

  test("two tabs and a disk that fills: what each tab shows is stored in the end, or was built upon", () => {
    const actions = ["dig", "dig", "dig", "undo", "redo", "rename", "flush", "fill", "squeeze", "free", "play"];
    const step = fc.tuple(fc.nat(1), fc.constantFrom(...actions), fc.nat(5));
    fc.assert(
      fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
        const { disk, stores, editors } = twoTabsOnOneDraft();
        // A version may be replaced only by a tab that was showing it.
        const builtUpon = [new Set(), new Set()];
        let shortest = null;
        for (const [tab, action, number] of steps) {
          const editor = editors[tab];
          const before = editor.code;
          if (action === "dig") dig(editor, number);
          else if (action === "rename") editor.rename(`name ${number}`);
          else if (action === "flush") stores[tab].flush();
          else if (action === "undo" || action === "redo") editor[action]();
          else if (action === "play") {
            updateProgress(stores[tab], SAMPLE_CODE, { best: "RL".repeat(number) + BEST });
            shortest = Math.min(shortest ?? Infinity, 2 * number + BEST.length);
          } else disk.quota = { fill: 0, squeeze: disk.used, free: Infinity }[action];
          if (editor.code !== before) {
            builtUpon[tab].add(before);
            expect(stores[tab].get(DRAFTS, editor.id).code).toBe(editor.code);
            if (!stores[tab].hasUnsavedWork) expect(codesOn(disk)).toContain(editor.code);
          }
        }
        disk.quota = Infinity;
        for (const store of stores) store.flush();
        for (const [tab, { code }] of editors.entries())
          if (!builtUpon[1 - tab].has(code)) expect(codesOn(disk)).toContain(code);
        expect(stores.some((store) => store.hasUnsavedWork)).toBe(false);
        expect(progressOn(tabOn(disk), SAMPLE_CODE).best?.length ?? null).toBe(shortest);
      }),
      { numRuns: 300 },
    );
  });
});

describe("records", () => {
  test("with storage blocked, work is kept in memory, and a bookmark is not work", () => {
    const store = new Store(() => {
      throw new Error("denied");
    });
    store.put(BOOKMARKS, "", { place: "levels" });
    expect(store.hasUnsavedWork).toBe(false);
    updateProgress(store, SAMPLE_CODE, { games: [ownGame("RR")] });
    expect(store.hasUnsavedWork).toBe(true);
    expect(progressOn(store, SAMPLE_CODE).games).toEqual([ownGame("RR")]);
  });

  test.each([
    "{oops",
    "null",
    '{"version":99,"best":null,"moves":""}',
    '{"version":0,"best":null,"moves":""}',
    ...[
      { moves: "X" },
      { best: "X" },
      { practice: 1 },
      { restarted: "R" },
      { restarted: ["X"] },
      { title: 1 },
      { endless: 1 },
      { playedAt: "1" },
    ].map((field) => JSON.stringify({ version: 2, best: null, moves: "", ...field })),
    ...[{ moves: "X" }, { ownMoves: 2 }, { ownMoves: -1 }, { ownMoves: "1" }, { isRestarted: 0 }].map((field) =>
      JSON.stringify({ version: 3, best: null, games: [{ moves: "R", ownMoves: 1, isRestarted: false, ...field }] }),
    ),
    ...[{ id: 1 }, { state: "lost" }].map((field) =>
      JSON.stringify({ version: 4, best: null, games: [{ ...ownGame("R"), ...field }] }),
    ),
    '{"version":3,"best":null,"moves":"R"}',
  ])("the record %s is left as it is", (text) => {
    const key = `doublemaze:progress:${SAMPLE_CODE}`;
    const disk = new Disk({ [key]: text });
    const onDamage = vi.fn();
    updateProgress(tabOn(disk, onDamage), SAMPLE_CODE, { games: [ownGame("R")] });
    expect(disk.records[key]).toBe(text);
    expect(progressOn(tabOn(disk), SAMPLE_CODE).games).toEqual([ownGame("R")]);
    expect(onDamage).toHaveBeenCalled();
  });

  test.each([
    [DRAFTS, { name: 1, code: SAMPLE_CODE, savedAt: 1 }],
    [DRAFTS, { name: "", code: SAMPLE_CODE }],
    [BOOKMARKS, { place: 1 }],
    [KNOWN_PUZZLES, { hashes: ["1"] }],
  ])("a draft or a bookmark with a wrong field is not read (%#)", (kind, fields) => {
    const disk = new Disk({ [`doublemaze:${kind.name}x`]: JSON.stringify({ version: 1, ...fields }) });
    expect(tabOn(disk).entries(kind)).toEqual([]);
  });

  const GAMES = [{ ...ownGame("RRLU"), ownMoves: 2 }, ownGame("RR", "2"), restartedGame("L", "3")];

  test("version 3 of the progress opens whole", () => {
    expect(progressOn(tabOn(new Disk(storedExample(4)), expect.unreachable), SAMPLE_CODE).games).toEqual(GAMES);
  });

  test("version 4 opens whole, and is what is written", () => {
    const disk = new Disk(storedExample(5));
    const store = tabOn(disk, expect.unreachable);
    const { games } = progressOn(store, SAMPLE_CODE);
    expect(games).toEqual([...GAMES, ownGame(BEST, "k3x9q2ab", "won")]);
    updateProgress(store, SAMPLE_CODE, { games });
    expect(disk.records).toEqual(storedExample(5));
    expect(store.get(KNOWN_PUZZLES, "/maze/")).toEqual({ hashes: [305419896, 7] });
  });

  test("every earlier version opens", () => {
    const store = tabOn(new Disk(Object.assign(...[1, 2, 3].map(storedExample))), expect.unreachable);
    expect(progressOn(store, "dm1.3.AAAAABwAAAAAAU3N")).toEqual({
      best: null,
      games: [ownGame("R"), practiceGame("DR", "2"), restartedGame("DD", "3")],
      title: "Endless: easy",
      endless: "easy",
      playedAt: 1798178400000,
    });
    expect(allDrafts(store)).toMatchObject(["", "The original"].map((name) => ({ name, code: SAMPLE_CODE })));
    expect(progressOn(store, SAMPLE_CODE)).toMatchObject({ best: BEST, games: [ownGame("RRL")] });
    expect(store.entries(BOOKMARKS).map(([id]) => id)).toEqual(["", ":easy", ":site:/maze/"]);
  });
});
