// The two mazes in their trays, with their numbers. It draws them, and reports what the pointer does.
import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { centreOf, FLAG_SHAPE, type Point } from "../../src/draw/shapes.js";
import { type Board, SIDES, type Side } from "../../src/puzzle/board.js";
import {
  type Area,
  areaInView,
  cellRange,
  cellSize,
  edgeMarkerFor,
  type Framing,
  framingOf,
  inCells,
  isInOpening,
  type Layout,
  sideAt,
  widthOfNumbers,
} from "./camera.js";
import { type Drag, type GestureHandlers, Gestures } from "./gestures.js";
import type { View } from "./use-view.js";

export interface Press {
  readonly side: Side;
  /** In the window's pixels, as are the points of the drag that follows. */
  readonly at: Point;
  readonly isOnMaze: boolean;
  /** The part of that maze that can be seen. */
  readonly inView: Area;
  /** From those pixels to the cells of the pressed maze. */
  toCells(point: Point): Point;
}

interface TraysProps {
  readonly view: View;
  readonly board: Board;
  readonly class?: string;
  readonly onPress: (press: Press) => Drag | undefined;
  readonly trayProps: (side: Side) => HTMLAttributes<HTMLDivElement>;
  /** A maze's drawing, in cells. */
  readonly children: (side: Side) => ComponentChildren;
}

const SMALL_CELL_PIXELS = 21;
const PIXELS_PER_WHEEL_LINE = 16;
const WHEEL_PIXELS_PER_DOUBLING = 200;

/** The space beside the trays is left to the browser, which scrolls the screen by it. */
const isOnTray = ({ target }: Event): boolean => (target as Element).closest(".tray") !== null;

const translation = (x: number, y: number, scale = 1): { transform: string } => ({
  transform: `translate(${x}px, ${y}px) scale(${scale})`,
});

function Numbers({ layout, framing }: { readonly layout: Layout; readonly framing: Framing }): JSX.Element {
  const { size, gutter, text } = layout;
  const { cell, opening, shift } = framing;
  const step = [1, 2, 5, 10, 20].find((each) => each * cell > widthOfNumbers(size, text)) ?? 50;
  const numbers = Array.from({ length: Math.floor(size / step) }, (_, index) => (index + 1) * step);
  return (
    <g class="numbers">
      {([0, 1] as const).map((axis) => {
        /** A point, from how far it is along this axis and across it. */
        const at = (along: number, across: number): Point => (axis === 0 ? [along, across] : [across, along]);
        const [x, y] = at(gutter[axis], 0);
        const [width, height] = at(opening[axis], gutter[1 - axis] + 2);
        return (
          <svg key={axis} x={x} y={y} width={width} height={height} aria-hidden="true">
            <g class="slide" style={translation(...at(shift[axis], 0))}>
              {numbers.map((number) => (
                <text key={number} transform={`translate(${at((number - 0.5) * cell, gutter[1 - axis] / 2 + 2)})`}>
                  {number}
                </text>
              ))}
            </g>
          </svg>
        );
      })}
    </g>
  );
}

/** Points from the edge of the view to a flag that lies beyond it. */
function FlagMarker({ framing, flag }: { readonly framing: Framing; readonly flag: Point }): JSX.Element | null {
  const marker = edgeMarkerFor(framing, flag);
  if (!marker) return null;
  return (
    <g class="flag-marker" transform={`translate(${marker.at})`}>
      <path d="M16 0L6.4 7.7A10 10 0 1 1 6.4-7.7Z" transform={`rotate(${marker.degrees})`} />
      <path fill="var(--accent)" stroke="none" d={FLAG_SHAPE} transform="scale(20)" />
    </g>
  );
}

export function Trays({ view, board, class: kind = "", onPress, trayProps, children }: TraysProps): JSX.Element {
  const { room, layout, camera } = view;
  const { gutter } = layout;
  const inRoom = ([x, y]: Point): Point => {
    const { left, top } = (room.current as HTMLElement).getBoundingClientRect();
    return [x - left, y - top];
  };
  const handlers: GestureHandlers = {
    startDrag(at) {
      const side = sideAt(layout, inRoom(at));
      const framing = framingOf(layout, camera, side);
      const toCells = (point: Point): Point => inCells(framing, inRoom(point));
      const isOnMaze = isInOpening(framing, inRoom(at));
      return onPress({ side, at, isOnMaze, inView: areaInView(layout, framing), toCells });
    },
    pinch: (anchor, from, to, scale) => view.pinch([anchor, from, to].map(inRoom), scale),
  };
  const [gestures] = useState(() => new Gestures(handlers));
  gestures.handlers = handlers;
  // A change of layout cancels any drag.
  useLayoutEffect(() => gestures.cancel(), [layout]);
  const press = (event: PointerEvent): unknown =>
    gestures.down(event) && room.current?.setPointerCapture(event.pointerId);
  // The second finger of a pinch may land anywhere in the window.
  useLayoutEffect(() => {
    const join = (event: PointerEvent): unknown => event.isPrimary || press(event);
    addEventListener("pointerdown", join);
    return () => removeEventListener("pointerdown", join);
  }, []);

  const wheel = (event: WheelEvent): void => {
    const [least, most] = cellRange(layout);
    // A pinch on a trackpad comes as the wheel with Ctrl.
    const isZoom = event.ctrlKey || event.metaKey;
    if (!isOnTray(event) || (isZoom ? most : cellSize(layout, camera)) === least) return;
    event.preventDefault();
    gestures.cancel();
    const { clientX: x, clientY: y, deltaX, deltaY } = event;
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
    const [across, down] = event.shiftKey ? [deltaX || deltaY, 0] : [deltaX, deltaY];
    if (isZoom) handlers.pinch([x, y], [x, y], [x, y], 2 ** ((-deltaY * unit) / WHEEL_PIXELS_PER_DOUBLING));
    else handlers.pinch([x, y], [x, y], [x - across * unit, y - down * unit], 1);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: keys and buttons do all that the pointer does here
    <div
      ref={room}
      class={`boards ${kind} ${layout.isStacked ? "stacked" : ""} ${camera.isDragged ? "instant" : ""}`}
      onPointerDown={(event) => event.isPrimary && isOnTray(event) && press(event)}
      onPointerMove={(event) => gestures.move(event)}
      onPointerUp={(event) => gestures.up(event)}
      onPointerCancel={() => gestures.cancel()}
      onContextMenu={() => gestures.cancel()}
      // A browser that takes a quick drag for a fling swallows the next tap.
      onTouchMove={(event) => event.cancelable && isOnTray(event) && event.preventDefault()}
      onWheel={wheel}
    >
      {layout.room[1] > 0 &&
        SIDES.map((side) => {
          const framing = framingOf(layout, camera, side);
          const { cell, trayCorner, tray, opening, shift } = framing;
          const [left, top, width, height] = [...trayCorner, ...tray].map((length) => `${length}px`);
          return (
            <div key={side} class="tray" style={{ left, top, width, height }} {...trayProps(side)}>
              <svg
                class={`maze ${side} ${cell < SMALL_CELL_PIXELS && layout.size > 12 ? "small" : ""}`}
                aria-hidden="true"
              >
                <Numbers layout={layout} framing={framing} />
                <svg x={gutter[0]} y={gutter[1]} width={opening[0]} height={opening[1]} aria-hidden="true">
                  <g class="slide" style={translation(...shift, cell)}>
                    {children(side)}
                  </g>
                  <FlagMarker framing={framing} flag={centreOf(board.size, board[side].flag)} />
                </svg>
              </svg>
              <span class="side-name" aria-hidden="true">
                {side}
              </span>
            </div>
          );
        })}
    </div>
  );
}
