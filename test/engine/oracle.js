// The game as its rules state it, on a set of cells. Every stepper is held to this.

export const sorted = (cells) => [...cells].sort((a, b) => a[1] - b[1] || a[0] - b[0]);

/** `board` is `{ width, height, wraps }`, or absent for the infinite plane. */
export function oracleStep(cells, { birth, survival }, board) {
  const alive = new Set(cells.map(String));
  const counts = new Map(cells.map((cell) => [String(cell), { cell, count: 0 }]));
  for (const [x, y] of cells)
    for (const dx of [-1, 0, 1])
      for (const dy of dx ? [-1, 0, 1] : [-1, 1]) {
        const cell = board?.wraps
          ? [(x + dx + board.width) % board.width, (y + dy + board.height) % board.height]
          : [x + dx, y + dy];
        const key = String(cell);
        counts.set(key, { cell, count: (counts.get(key)?.count ?? 0) + 1 });
      }
  const isOnBoard = ([x, y]) => !board || (x >= 0 && y >= 0 && x < board.width && y < board.height);
  const lives = ([key, { cell, count }]) => isOnBoard(cell) && ((alive.has(key) ? survival : birth) >> count) & 1;
  return [...counts].filter(lives).map(([, { cell }]) => cell);
}

export function oracleRun(cells, rule, generations, board) {
  let now = [...new Map(cells.map((cell) => [String(cell), cell])).values()];
  for (let done = 0; done < generations; done++) now = oracleStep(now, rule, board);
  return sorted(now);
}

export function boxOf(cells) {
  if (!cells.length) return null;
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}
