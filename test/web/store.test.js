// What the game stores, without a browser.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fromCode, toCode } from "../../src/formats/code.ts";
import { everyTile } from "../../src/puzzle/board.ts";
import { HOLE } from "../../src/puzzle/constants.ts";
import { blankBoard, DraftEditor } from "../../web/state/draft-editor.ts";
import { applyEdit, toggle } from "../../web/state/edits.ts";
import { restoreBackup, writeBackup } from "../../web/storage/backup.ts";
import { allDrafts, createDraft, DRAFTS } from "../../web/storage/drafts.ts";
import { BOOKMARKS, resultOn, saveMoves } from "../../web/storage/results.ts";
import { Store } from "../../web/storage/store.ts";
import { read } from "../support/files.js";

const SAMPLE_CODE = "dm1.6.QBEAgBBKQiEgDAIyVGIGaWQBAoBABKQiEgDAJyVGACaZhx";
const BEST = "RRLULLLRRDLU";

/** localStorage with a quota, in characters. At a quota of 0, every write fails. */
class Disk {
  quota = Infinity;
  constructor(records = {}) {
    this.records = { ...records };
  }
  get length() {
    return Object.keys(this.records).length;
  }
  get used() {
    return JSON.stringify(this.records).length;
  }
  key = (index) => Object.keys(this.records)[index];
  getItem = (key) => this.records[key] ?? null;
  removeItem = (key) => delete this.records[key];
  setItem(key, text) {
    const records = { ...this.records, [key]: text };
    if (JSON.stringify(records).length > this.quota) throw new Error("full");
    this.records = records;
  }
}

const tabOn = (disk, onDamage) => new Store(() => disk, onDamage);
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
    expect([store.hasUnsavedWork, codesOn(disk)]).toEqual([false, [editor.code]]);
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
            saveMoves(stores[tab], SAMPLE_CODE, "RL".repeat(number) + BEST, true);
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
        expect(resultOn(tabOn(disk), SAMPLE_CODE).best?.length ?? null).toBe(shortest);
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
    saveMoves(store, SAMPLE_CODE, "RR", false);
    expect([store.hasUnsavedWork, resultOn(store, SAMPLE_CODE).moves]).toEqual([true, "RR"]);
  });

  test.each(["{oops", "null", '{"version":99,"best":null,"moves":""}', '{"version":1,"moves":"X"}'])(
    "the record %s is left as it is",
    (text) => {
      const key = `doublemaze:progress:${SAMPLE_CODE}`;
      const disk = new Disk({ [key]: text });
      let isTold = false;
      const store = tabOn(disk, () => {
        isTold = true;
      });
      saveMoves(store, SAMPLE_CODE, "R", false);
      expect([disk.records[key], resultOn(tabOn(disk), SAMPLE_CODE).moves, isTold]).toEqual([text, "R", true]);
    },
  );

  test("every stored version opens", () => {
    const records = [1, 2].map((version) => JSON.parse(read(`test/stored/browser-${version}.json`)));
    const store = tabOn(new Disk(Object.assign(...records)), expect.unreachable);
    expect(allDrafts(store)).toMatchObject(["", "The original"].map((name) => ({ name, code: SAMPLE_CODE })));
    expect(resultOn(store, SAMPLE_CODE)).toEqual({ best: BEST, moves: "RRL" });
    expect(store.entries(BOOKMARKS).map(([id]) => id)).toEqual(["", ":easy"]);
  });
});

describe("backups", () => {
  const backup = read("test/stored/browser-backup-1.json");

  test("a backup restores whole, once, even where nothing can be stored", () => {
    const disk = new Disk();
    disk.quota = 0;
    const store = tabOn(disk);
    expect(restoreBackup(store, backup)).toEqual({ levels: 1, drafts: 1, unreadable: 0 });
    expect(restoreBackup(store, backup)).toEqual({ levels: 0, drafts: 0, unreadable: 0 });
    expect(JSON.parse(writeBackup(store))).toEqual(JSON.parse(backup));
  });

  test("a restore merges: the better win, the game under way here, and both versions of a draft", () => {
    const store = tabOn(new Disk());
    saveMoves(store, SAMPLE_CODE, `RL${BEST}`, true);
    saveMoves(store, SAMPLE_CODE, "R", false);
    store.put(DRAFTS, "p7w2c4de", { name: "Mine", code: toCode(blankBoard()), savedAt: 1 });
    restoreBackup(store, backup);
    restoreBackup(store, backup);
    expect(resultOn(store, SAMPLE_CODE)).toEqual({ best: BEST, moves: "R" });
    expect(allDrafts(store).map(({ name }) => name)).toEqual(["The original", "Mine"]);
    expect(fromCode(store.get(DRAFTS, "p7w2c4de").code)).toEqual(blankBoard());
  });

  test("a false win and a damaged draft are skipped and counted", () => {
    const store = tabOn(new Disk());
    const spoilt = backup.replace(BEST, "RR").replace('"code": "dm1.6.Q', '"code": "dm1.6.A');
    expect(restoreBackup(store, spoilt)).toEqual({ levels: 0, drafts: 0, unreadable: 2 });
  });

  test.each([
    [backup.slice(0, -20), /not a whole backup/],
    ["null", /not a whole backup/],
    [backup.replace('"version": 1', '"version": 2'), /newer version/],
  ])("what is no backup is refused (%#)", (text, message) => {
    const disk = new Disk();
    expect(() => restoreBackup(tabOn(disk), text)).toThrow(message);
    expect(disk.records).toEqual({});
  });
});
