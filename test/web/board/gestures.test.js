import { describe, expect, test } from "vitest";
import { Gestures } from "../../../web/board/gestures.ts";

describe("gestures", () => {
  /** Each event is "TYPE POINTER BUTTONS X". Pointer 1 is the primary one. */
  function heardFrom(...events) {
    const heard = [];
    const hear = (word) => () => heard.at(-1) === word || heard.push(word);
    const drag = { move: hear("move"), end: hear("end"), cancel: hear("cancel") };
    const gestures = new Gestures({ startDrag: () => drag, pinch: (_anchor, _from, _to, scale) => heard.push(scale) });
    for (const [type, id, buttons, x] of events.map((event) => event.split(" ")))
      gestures[type]({ pointerId: +id, isPrimary: id === "1", buttons: +buttons, clientX: +x, clientY: 0 });
    return heard;
  }

  test.each([
    [
      "a finger that stays from a pinch, and then one that is elsewhere",
      ["down 1 1 0", "down 2 1 9", "up 1 0 0", "up 2 0 9", "down 2 1 0", "move 2 1 50"],
      ["cancel"],
    ],
    ["a drag", ["down 1 1 0", "move 1 1 50", "up 1 0 50"], ["move", "end"]],
    ["a pan with the middle button", ["down 1 4 0", "move 1 4 50", "up 1 0 50"], [1]],
    ["a second button in mid-drag", ["down 1 1 0", "move 1 3 50", "up 1 0 50"], ["cancel"]],
    ["a new press after a lost release", ["down 1 1 0", "down 1 1 50", "up 1 0 50"], ["cancel", "move", "end"]],
    ["the release of a finger that is elsewhere", ["down 1 1 0", "up 2 0 50"], []],
    ["a drag with the right button", ["down 1 2 0", "move 1 2 50"], []],
    ["the move of a finger that is elsewhere", ["down 1 1 0", "move 2 1 50"], []],
    ["a right click", ["down 1 2 0", "move 1 0 50"], []],
    ["a release that was never reported", ["down 1 1 0", "move 1 0 50", "move 1 1 90"], ["cancel"]],
    [
      "a pinch",
      ["down 1 1 0", "down 2 1 50", "move 2 1 100", "up 2 0 100", "move 1 1 9", "up 1 0 9"],
      ["cancel", 2, 1],
    ],
    ["a finger beside one that is elsewhere", ["down 2 1 0", "move 2 1 50", "up 2 0 50"], []],
  ])("%s", (_, events, expected) => {
    expect(heardFrom(...events)).toEqual(expected);
  });
});
