import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SIDES } from "../../../src/puzzle/board.ts";
import {
  areaInView,
  edgeMarkerFor,
  following,
  framingOf,
  inCells,
  isInArea,
  isInOpening,
  layOut,
  pinched,
  zoomedOn,
} from "../../../web/board/camera.ts";

describe("the camera", () => {
  const start = { centres: { left: [0.5, 0.5], right: [0.5, 0.5] } };

  test("in any room and at any zoom, both trays fit, and the followed cell is in view", () => {
    const length = fc.integer({ min: 280, max: 2000 });
    const share = fc.double({ min: 0, max: 0.999, noNaN: true });
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 128 }),
        fc.tuple(length, length),
        fc.integer({ min: 12, max: 24 }),
        fc.option(fc.nat(80), { nil: undefined }),
        fc.tuple(share, share),
        (size, room, text, cell, shares) => {
          const layout = layOut(size, room, text);
          const point = shares.map((each) => Math.floor(each * size) + 0.5);
          for (const side of SIDES) {
            const framing = framingOf(layout, following(layout, { ...start, cell }, side, point), side);
            const corner = inCells(framing, [0, 0]);
            expect(
              isInOpening(
                framing,
                point.map((value, axis) => (value - corner[axis]) * framing.cell),
              ),
            ).toBe(true);
            for (const axis of [0, 1]) {
              expect(framing.trayCorner[axis]).toBeGreaterThan(-0.01);
              expect(framing.trayCorner[axis] + framing.tray[axis]).toBeLessThan(room[axis] + 0.01);
            }
          }
        },
      ),
    );
  });

  test("the area in view ends only where the maze is cut off, and a marker points to what lies beyond", () => {
    const layout = layOut(30, [350, 400], 12);
    const [whole, corner] = [0, 40].map((cell) => framingOf(layout, { ...start, cell }, "left"));
    expect(areaInView(layout, whole).flat()).toEqual([-Infinity, -Infinity, Infinity, Infinity]);
    expect(areaInView(layout, corner).flat()).toEqual([
      -Infinity,
      -Infinity,
      expect.closeTo(7.77),
      expect.closeTo(4.425),
    ]);
    expect([edgeMarkerFor(whole, [29.5, 2.5]), edgeMarkerFor(corner, [2.5, 2.5])]).toEqual([undefined, undefined]);
    expect(edgeMarkerFor(corner, [29.5, 2.5])).toEqual({ at: [expect.closeTo(300.8), 106], degrees: 0 });
    expect(edgeMarkerFor(corner, [2.5, 29.5])).toEqual({ at: [106, 167], degrees: 90 });
  });

  test("a zoom closes in on the followed cell, unless the player has panned away from it", () => {
    const layout = layOut(30, [350, 400], 12);
    const points = { left: [2.5, 3.5], right: [27.5, 20.5] };
    expect(zoomedOn(layout, { ...start, cell: 0 }, points, 2).centres).toEqual(points);
    expect(zoomedOn(layout, { ...start, cell: 20 }, points, 2).centres).toEqual({
      ...start.centres,
      left: points.left,
    });
  });

  test("a pinch on one maze keeps the other's ball in view, unless the player has panned away from it", () => {
    const layout = layOut(30, [350, 400], 12);
    const points = { left: [2.5, 3.5], right: [27.5, 20.5] };
    const rightViewAfter = (cell) => {
      const camera = pinched(layout, { ...start, cell }, points, Array(3).fill([200, 120]), 2.5);
      return areaInView(layout, framingOf(layout, camera, "right"));
    };
    expect([0, 20].map((cell) => isInArea(rightViewAfter(cell), points.right))).toEqual([true, false]);
  });

  test("a pinch keeps the same cell between the fingers", () => {
    const layout = layOut(30, [350, 400], 12);
    const next = framingOf(
      layout,
      pinched(
        layout,
        start,
        start.centres,
        [
          [200, 120],
          [200, 120],
          [180, 100],
        ],
        2,
      ),
      "left",
    );
    const held = inCells(framingOf(layout, start, "left"), [200, 120]);
    expect([next.cell, ...inCells(next, [180, 100])]).toEqual([40, ...held.map((value) => expect.closeTo(value))]);
  });
});
