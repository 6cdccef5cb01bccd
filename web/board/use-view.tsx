// The camera of a screen's two mazes: it measures their room, follows a cell in each, and zooms on request.
import type { JSX, RefObject, RenderableProps } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { centreOf, type Point } from "../../src/draw/shapes.js";
import type { Side } from "../../src/puzzle/board.js";
import type { State } from "../../src/puzzle/rules.js";
import { Button } from "../ui/button.js";
import { useShortcuts } from "../ui/shortcuts.js";
import { type Camera, cellRange, cellSize, following, type Layout, layOut, pinched, zoomedOn } from "./camera.js";

const ZOOM_STEP = 1.6;

export interface View {
  /** The element that the mazes fill. */
  readonly room: RefObject<HTMLDivElement | null>;
  readonly layout: Layout;
  readonly camera: Camera;
  /** As a gesture's, in the room's pixels. */
  pinch(anchorFromTo: Point[], scale: number): void;
  zoom(scale: number): void;
}

/** `followed` holds the tile to keep in view in each maze. A new `turn` brings both back, even if neither moved. */
export function useView(size: number, followed: State, turn = 0): View {
  const room = useRef<HTMLDivElement>(null);
  const [[width, height, text], setExtent] = useState([0, 0, 0]);
  const layout = useMemo(() => layOut(size, [width, height], text), [size, width, height, text]);
  const points = { left: centreOf(size, followed.left), right: centreOf(size, followed.right) };
  const [camera, setCamera] = useState<Camera>({ centres: points });
  useLayoutEffect(() => {
    const element = room.current as HTMLElement;
    const measure = (): void =>
      setExtent([element.clientWidth, element.clientHeight, Number.parseFloat(getComputedStyle(element).fontSize)]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const follow = (side: Side): void => setCamera((now) => following(layout, now, side, points[side]));
  useLayoutEffect(() => follow("left"), [layout, followed.left, turn]);
  useLayoutEffect(() => follow("right"), [layout, followed.right, turn]);
  const zoom = (scale: number): void => setCamera((now) => zoomedOn(layout, now, points, scale));
  const pinch: View["pinch"] = (at, scale) => setCamera((now) => pinched(layout, now, points, at, scale));
  return { room, layout, camera, pinch, zoom };
}

/** Its children stand between the two buttons. */
export function ZoomButtons({ view, children }: RenderableProps<{ readonly view: View }>): JSX.Element {
  const { layout, camera, zoom } = view;
  const cell = cellSize(layout, camera);
  const [least, most] = cellRange(layout);
  const zoomOut = (): void => zoom(1 / ZOOM_STEP);
  const zoomIn = (): void => zoom(ZOOM_STEP);
  useShortcuts({ "=": zoomIn, "0": () => zoom(0) });
  const kind = `bare zoom ${least === most ? "unused" : ""}`;
  return (
    <>
      <Button icon="zoomOut" class={kind} shortcut="-" disabled={cell <= least} onClick={zoomOut}>
        Zoom out
      </Button>
      {children}
      <Button icon="zoomIn" class={kind} shortcut="+" disabled={cell >= most} onClick={zoomIn}>
        Zoom in
      </Button>
    </>
  );
}
