import { describe, expect, test, vi } from "vitest";
import { fromCode, toCode } from "../../../src/formats/code.ts";
import { blankBoard } from "../../../web/edit/draft-editor.ts";
import { restoreBackup, writeBackup } from "../../../web/storage/backup.ts";
import { BOOKMARKS } from "../../../web/storage/bookmarks.ts";
import { allDrafts, DRAFTS } from "../../../web/storage/drafts.ts";
import { progressOn, updateProgress } from "../../../web/storage/progress.ts";
import { read } from "../../support/files.js";
import { BEST, Disk, ownGame, practiceGame, restartedGame, SAMPLE_CODE, storedExample, tabOn } from "../fixtures.js";

const ALL_FIT = { leftOut: 0, displaced: 0 };
const ANY_ID = expect.any(String);

describe("backups", () => {
  const backup = read("test/stored/browser-backup-1.json");

  test("a backup restores whole, once, even where nothing can be stored", () => {
    const disk = new Disk();
    disk.quota = 0;
    const store = tabOn(disk);
    expect(restoreBackup(store, backup)).toEqual({ levels: 1, drafts: 1, unreadable: 0, ...ALL_FIT });
    expect(restoreBackup(store, backup)).toEqual({ levels: 0, drafts: 0, unreadable: 0, ...ALL_FIT });
    expect(JSON.parse(writeBackup(store))).toMatchObject({
      records: {
        ...JSON.parse(backup).records,
        [`progress:${SAMPLE_CODE}`]: { best: BEST, games: [ownGame("RRL", ANY_ID)] },
      },
    });
  });

  test("version 2 restores whole, and is what is written", () => {
    const second = read("test/stored/browser-backup-2.json");
    const store = tabOn(new Disk({ "doublemaze:draft:cut": '{"version":2,"na' }));
    expect(restoreBackup(store, second)).toEqual({ levels: 1, drafts: 1, unreadable: 1, ...ALL_FIT });
    const { records, ...rest } = JSON.parse(second);
    const key = Object.keys(records).find((name) => name.startsWith("progress:"));
    const { moves, practice, restarted, ...labels } = records[key];
    const games = [ownGame(moves, ANY_ID), practiceGame(practice, ANY_ID), restartedGame(restarted[0], ANY_ID)];
    expect(JSON.parse(writeBackup(store))).toEqual({
      ...rest,
      records: { ...records, [key]: { ...labels, version: 4, games } },
    });
  });

  test("a backup holds damaged, newer and unknown records as they are, and nothing of another site's", () => {
    const unread = { [`progress:${SAMPLE_CODE}`]: "{oops", "draft:new": '{"version":9}', theme: "dark" };
    const records = Object.entries(unread).map(([name, text]) => [`doublemaze:${name}`, text]);
    const store = tabOn(new Disk({ ...Object.fromEntries(records), other: "private" }));
    updateProgress(store, SAMPLE_CODE, { games: [ownGame("L")] });
    const written = JSON.parse(writeBackup(store));
    expect([written.unread, Object.keys(written.records)]).toEqual([unread, [`progress:${SAMPLE_CODE}`]]);
  });

  test("a record that was too new for the backup's writer is restored", () => {
    const unread = { "draft:a~": storedExample(2)["doublemaze:draft:p7w2c4de"] };
    const store = tabOn(new Disk());
    restoreBackup(store, JSON.stringify({ format: "doublemaze-backup", version: 2, records: {}, unread }));
    expect(allDrafts(store)).toMatchObject([{ id: "a", name: "The original" }]);
  });

  test("a restore merges: the better win, the games of both, and both versions of a draft", () => {
    const store = tabOn(new Disk());
    updateProgress(store, SAMPLE_CODE, { best: `RL${BEST}` });
    updateProgress(store, SAMPLE_CODE, { games: [ownGame("L")] });
    store.put(DRAFTS, "p7w2c4de", { name: "The original", code: toCode(blankBoard()), savedAt: 1 });
    store.put(BOOKMARKS, "", { place: "campaign=2" });
    restoreBackup(store, backup);
    restoreBackup(store, backup);
    expect(progressOn(store, SAMPLE_CODE)).toMatchObject({ best: BEST, games: [ownGame("L"), ownGame("RRL", ANY_ID)] });
    expect(allDrafts(store).map(({ name }) => name)).toEqual(["The original (2)", "The original"]);
    expect(store.get(BOOKMARKS, "").place).toBe("campaign=2");
    expect(fromCode(store.get(DRAFTS, "p7w2c4de").code)).toEqual(blankBoard());
  });

  test("the work of a restore grows in proportion to its drafts, even if all have one name", () => {
    const workFor = (count) => {
      const draft = { version: 2, name: "Spiral", code: SAMPLE_CODE, savedAt: 1 };
      const records = Object.fromEntries(Array.from({ length: count }, (_, id) => [`draft:${id}`, draft]));
      const store = tabOn(new Disk());
      const spies = [vi.spyOn(store, "get"), vi.spyOn(Set.prototype, "has")];
      restoreBackup(store, JSON.stringify({ format: "doublemaze-backup", version: 2, records }));
      const work = spies[0].mock.calls.length + spies[1].mock.calls.length;
      vi.restoreAllMocks();
      expect(new Set(allDrafts(store).map(({ name }) => name)).size).toBe(count);
      return work;
    };
    expect(workFor(200) / workFor(50)).toBeLessThan(5);
  });

  test("a false win and a damaged draft are skipped and counted", () => {
    const store = tabOn(new Disk());
    const spoilt = backup.replace(BEST, "RR").replace('"code": "dm1.6.Q', '"code": "dm1.6.A');
    expect(restoreBackup(store, spoilt)).toEqual({ levels: 0, drafts: 0, unreadable: 2, ...ALL_FIT });
  });

  test.each([
    [backup.slice(0, -20), /not a whole backup/],
    ["null", /not a whole backup/],
    [backup.replace('"version": 1', '"version": 3'), /newer version/],
    [backup.replace("doublemaze-backup", "other"), /not a whole backup/],
    [backup.replace("records", "other"), /not a whole backup/],
  ])("what is no backup is refused (%#)", (text, message) => {
    const disk = new Disk();
    expect(() => restoreBackup(tabOn(disk), text)).toThrow(message);
    expect(disk.records).toEqual({});
  });
});
