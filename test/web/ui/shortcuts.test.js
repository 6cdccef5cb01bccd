import { expect, test } from "vitest";
import { keyName } from "../../../web/ui/shortcuts.ts";

test.each([
  [{ key: "ц", code: "KeyW" }, "w"],
  [{ key: "Я", code: "KeyZ", ctrlKey: true, shiftKey: true }, "y"],
  [{ key: "'", code: "KeyW" }, "w"],
  [{ key: "'", code: "Quote" }, "'"],
  [{ key: "?", code: "KeyM", shiftKey: true }, "?"],
  [{ key: "ArrowLeft", code: "ArrowLeft", altKey: true }, ""],
  [{ key: "z", code: "KeyW" }, "z"],
  [{ key: "r", code: "KeyR", ctrlKey: true }, ""],
])("the key %o is named %j", (event, name) => {
  expect(keyName(event)).toBe(name);
});
