import { useRef } from "preact/hooks";
import { preventFling } from "../ui/maze.js";

const SWIPE_PIXELS = 24;

interface SwipeHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(): void;
  onTouchMove(event: TouchEvent): void;
}

/** One move a swipe, made as soon as its direction is plain. */
export function useSwipes(move: (letter: string) => void): SwipeHandlers {
  const start = useRef<PointerEvent | null>(null);
  const end = (): void => {
    start.current = null;
  };
  const follow = (event: PointerEvent): void => {
    if (start.current?.pointerId !== event.pointerId) return;
    const across = event.clientX - start.current.clientX;
    const down = event.clientY - start.current.clientY;
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    end();
    if (Math.abs(across) > Math.abs(down)) move(across > 0 ? "R" : "L");
    else move(down > 0 ? "D" : "U");
  };
  return {
    onPointerDown(event) {
      // A second finger means a pinch.
      start.current = event.isPrimary ? event : null;
    },
    onPointerMove: follow,
    onPointerUp(event) {
      follow(event);
      end();
    },
    onPointerCancel: end,
    onTouchMove: preventFling,
  };
}
