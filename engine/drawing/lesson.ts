// The marks that teach the rule: each cell's count of neighbours, and who is about to be born or to die.
import type { Budget } from '../base/budget.ts';
import { contains, moved, padded, type Rect, rect } from '../base/geometry.ts';
import { Bitmap } from '../cells/bitmap.ts';
import type { Cells } from '../cells/cells.ts';
import { transitionAt } from '../rules/rule.ts';
import type { World } from '../seeds/world.ts';
import { cellBox, type Figure, type Layer, type Mark, type Metrics, mark } from './marks.ts';
import type { Style } from './style.ts';

/** Cell sizes below which a digit, and a badge, can't be read. */
const SMALLEST_FOR_DIGITS = 9;
const SMALLEST_FOR_BADGES = 18;

/** A birth is hollow with a plus, and a death is filled with a cross, so that colour is never the only sign. */
export function changeMarks(style: Style, metrics: Metrics): { born: Mark[]; dying: Mark[] } {
  const box = cellBox(style, metrics);
  const outline = Math.max(metrics.line, Math.round(box.size / 16));
  const born = [mark('e', { ...box, outline }, 'born')];
  const dying = [mark('f', box, 'dying')];
  if (metrics.cell < SMALLEST_FOR_BADGES * metrics.line) {
    const [from, to] = [box.x + box.size * 0.55, box.x + box.size * 0.95];
    const notch: Figure = { kind: 'lines', lines: [[from, box.y, to, box.y + to - from]], width: metrics.line };
    return { born, dying: box.size < metrics.cell ? [...dying, mark('j', notch, 'onCell')] : dying };
  }
  const size = Math.round(box.size * 0.36);
  const badge: Figure = {
    kind: 'box',
    x: box.x + box.size - size,
    y: box.y,
    size,
    radius: Math.min(box.radius, size / 2),
  };
  const [x, y] = [badge.x + size / 2, badge.y + size / 2];
  const sign = (dx: number, dy: number): Figure => ({
    kind: 'lines',
    lines: [
      [x - dx, y - dy, x + dx, y + dy],
      [x + dy, y - dx, x - dy, y + dx],
    ],
    width: Math.max(1.4, size / 8),
  });
  return {
    born: [...born, mark('g', badge, 'born'), mark('h', sign(size * 0.26, 0), 'onBorn')],
    dying: [...dying, mark('i', badge, 'dying'), mark('j', sign(size * 0.2, size * 0.2), 'onCell')],
  };
}

/** The window and one cell more all round, which on a torus comes from the opposite edge. */
function surroundings(cells: Cells, window: Rect, { board, edges }: World, budget: Budget): Bitmap {
  const area = padded(window, 1);
  const bitmap = Bitmap.of(cells, area, budget);
  if (board && edges === 'wrap')
    for (const dy of [-1, 0, 1])
      for (const dx of dy ? [-1, 0, 1] : [-1, 1])
        bitmap.paste(cells, moved(area, dx * board.width, dy * board.height), budget);
  return bitmap;
}

export function lessonLayers(
  cells: Cells,
  window: Rect,
  world: World,
  style: Style,
  metrics: Metrics,
  budget: Budget,
): Layer[] {
  const showsCounts = style.show.includes('neighbors') && metrics.cell >= SMALLEST_FOR_DIGITS * metrics.line;
  const showsChanges = style.show.includes('changes');
  if (!showsCounts && !showsChanges) return [];
  budget.spend(window.width * window.height * 40);
  const around = surroundings(cells, window, world, budget);
  const blank = (): Bitmap => new Bitmap(window.width, window.height, budget);
  const [born, dying] = [blank(), blank()];
  // Dead cells with n neighbours at index n, and live ones at 9 + n.
  const byCount: Bitmap[] = [];
  const board = world.board && moved(world.board, -window.x, -window.y);
  const columnAt = (x: number, y: number): number => around.get(x, y) + around.get(x, y + 1) + around.get(x, y + 2);
  for (let y = 0; y < window.height; y++) {
    for (let x = 0; x < window.width; x++) {
      const alive = around.get(x + 1, y + 1);
      const count = columnAt(x, y) + columnAt(x + 1, y) + columnAt(x + 2, y) - alive;
      if (!(alive || count) || (board && !contains(board, rect(x, y, 1, 1)))) continue;
      const row = (dy: number): number =>
        around.get(x, y + dy) | (around.get(x + 1, y + dy) << 1) | (around.get(x + 2, y + dy) << 2);
      const willLive = Number(transitionAt(world.rule, 0).next(row(0) | (row(1) << 3) | (row(2) << 6)));
      if (willLive !== alive) (alive ? dying : born).set(x, y);
      if (!showsCounts) continue;
      byCount[9 * alive + count] ??= blank();
      byCount[9 * alive + count].set(x, y);
    }
  }
  const marks = showsChanges ? changeMarks(style, metrics) : { born: [], dying: [] };
  const box = cellBox(style, metrics);
  const digits = byCount.flatMap((bitmap, index) => {
    const figure: Figure = {
      kind: 'digit',
      digit: index % 9,
      centre: box.x + box.size / 2,
      size: Math.max(9 * metrics.line, Math.round(box.size * 0.46)),
    };
    return { mark: mark(`k${index}`, figure, index < 9 ? 'ink' : 'onCell'), cells: bitmap };
  });
  return [
    ...marks.born.map((one) => ({ mark: one, cells: born })),
    ...marks.dying.map((one) => ({ mark: one, cells: dying })),
    ...digits,
  ];
}
