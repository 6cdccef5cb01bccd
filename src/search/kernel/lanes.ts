// Each lane of a vector takes its neighbour's value, or zero at the end. `Lane` is u8, u16 or u32.

export function laneBefore<Lane>(lanes: v128): v128 {
  if (sizeof<Lane>() === 4) return v128.shuffle<u32>(i64x2.splat(0), lanes, 3, 4, 5, 6);
  if (sizeof<Lane>() === 2) return v128.shuffle<u16>(i64x2.splat(0), lanes, 7, 8, 9, 10, 11, 12, 13, 14);
  return i8x16.shuffle(i64x2.splat(0), lanes, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
}

export function laneAfter<Lane>(lanes: v128): v128 {
  if (sizeof<Lane>() === 4) return v128.shuffle<u32>(lanes, i64x2.splat(0), 1, 2, 3, 4);
  if (sizeof<Lane>() === 2) return v128.shuffle<u16>(lanes, i64x2.splat(0), 1, 2, 3, 4, 5, 6, 7, 8);
  return i8x16.shuffle(lanes, i64x2.splat(0), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}
