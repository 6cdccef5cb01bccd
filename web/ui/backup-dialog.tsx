import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DoublemazeError } from "../../src/common/error.js";
import { counted } from "../../src/common/wording.js";
import { restoreBackup, writeBackup } from "../storage/backup.js";
import { MOST_GAMES } from "../storage/games.js";
import { Button } from "./button.js";
import { Dialog, download, FileButton } from "./dialog.js";
import { Announcement } from "./focus.js";
import { store, UNSAVED } from "./page-store.js";

/** Several times what any browser lets a site store. */
const MOST_MEGABYTES = 50;

async function restoreFrom(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) return `That file is over ${MOST_MEGABYTES} MB, so it is no backup.`;
  try {
    const { levels, drafts, unreadable, leftOut, displaced } = restoreBackup(store, await file.text());
    const sentences = [
      levels + drafts > 0 && `Restored ${counted(drafts, "draft")} and your progress on ${counted(levels, "level")}.`,
      leftOut > 0 &&
        `Left out ${counted(leftOut, "game")}, as a level keeps only ${MOST_GAMES}: dismiss some and restore again.`,
      displaced > 0 && `Dropped ${counted(displaced, "hidden, restarted or practice game")} here to make room.`,
      unreadable > 0 && `Skipped ${counted(unreadable, "record")}, damaged or too new: keep the file.`,
    ];
    return sentences.filter(Boolean).join(" ") || "That backup holds nothing new.";
  } catch (error) {
    return error instanceof DoublemazeError ? `${error.message}. ${error.hint}` : "That file cannot be read.";
  }
}

export function BackupDialog(): JSX.Element {
  const [report, setReport] = useState({ text: "", turn: 0 });
  const restore = async (file: File): Promise<void> => {
    const text = await restoreFrom(file);
    setReport(({ turn }) => ({ text, turn: turn + 1 }));
  };
  const save = (): void => download(`doublemaze-${new Date().toISOString().slice(0, 10)}.json`, writeBackup(store));
  return (
    <Dialog title="Backup">
      {store.hasUnsavedWork && <p class="warning">{UNSAVED}</p>}
      <p>
        Progress and drafts live in this browser only, and Safari clears them after seven days without a visit. A backup
        is one file with all of them. Restoring it adds to what is here.
      </p>
      <p>
        An iPhone never asks before you leave unsaved work, and an app on its home screen starts with empty storage.
        Save a backup in the browser, and restore it in the app.
      </p>
      <div class="row">
        <Button class="primary" onClick={save}>
          Save a backup
        </Button>
        <FileButton label="Restore a backup" onChoose={restore} />
      </div>
      <p aria-live="polite">
        <Announcement {...report} />
      </p>
    </Dialog>
  );
}
