// The camera of a screen's two mazes: it measures their room, follows a cell in each, and zooms on request.
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { centreOf, type Point } from "../../src/draw/shapes.js";
import type { Side } from "../../src/puzzle/board.js";
import type { State } from "../../src/puzzle/rules.js";
import { Button } from "../ui/button.js";
import { useShortcuts } from "../ui/shortcuts.js";
import { type Camera, cellRange, cellSize, following, type Layout, layOut, zoomed } from "./camera.js";

const ZOOM_STEP = 1.6;

export interface View {
  /** The element that the mazes fill. */
  readonly room: RefObject<HTMLDivElement | null>;
  readonly layout: Layout;
  readonly camera: Camera;
  setCamera(change: (camera: Camera) => Camera): void;
}

/** `followed` holds the tile to keep in view in each maze. A new `turn` brings both back, even if neither moved. */
export function useView(size: number, followed: State, turn = 0): View {
  const room = useRef<HTMLDivElement>(null);
  const [[width, height], setExtent] = useState<Point>([0, 0]);
  const layout = useMemo(() => layOut(size, [width, height]), [size, width, height]);
  const [camera, setCamera] = useState<Camera>({
    centres: { left: centreOf(size, followed.left), right: centreOf(size, followed.right) },
  });
  useLayoutEffect(() => {
    const element = room.current as HTMLElement;
    const measure = (): void => setExtent([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const follow = (side: Side): void => setCamera((now) => following(layout, now, side, centreOf(size, followed[side])));
  useLayoutEffect(() => follow("left"), [layout, followed.left, turn]);
  useLayoutEffect(() => follow("right"), [layout, followed.right, turn]);
  return { room, layout, camera, setCamera };
}

export function ZoomButtons({ view: { layout, camera, setCamera } }: { readonly view: View }): JSX.Element {
  const cell = cellSize(layout, camera);
  const [least, most] = cellRange(layout);
  const zoom = (scale: number) => (): void => setCamera((now) => zoomed(layout, now, scale));
  const [zoomOut, zoomIn] = [zoom(1 / ZOOM_STEP), zoom(ZOOM_STEP)];
  useShortcuts({ "-": zoomOut, "+": zoomIn, "=": zoomIn, "0": zoom(0) });
  const kind = `bare zoom ${least === most ? "needless" : ""}`;
  return (
    <>
      <Button icon="zoomOut" class={`${kind} out`} shortcut="-" disabled={cell <= least} onClick={zoomOut}>
        Zoom out
      </Button>
      <Button icon="zoomIn" class={`${kind} in`} shortcut="+" disabled={cell >= most} onClick={zoomIn}>
        Zoom in
      </Button>
    </>
  );
}
