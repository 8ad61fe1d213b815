// What a figure draws with its cells: the colours of its parts, its history and a LifeHistory file's marks.
import { Bitmap } from '../../cells/bitmap.ts';
import type { Cells } from '../../cells/cells.ts';
import { BIRTH_PAINT, MARKED_PAINT } from '../accents.ts';
import type { Part } from '../compose.ts';
import { type Fill, HISTORY_ORDER } from '../drawing.ts';
import { CELL_PAINT, INK_PAINT } from '../look.ts';
import { addToIndices, isShadedByState, MOST_FILLS, newIndices } from './shading.ts';

const HISTORY: Fill = { paint: BIRTH_PAINT, opacity: 0.16 };
const MARKED_DEAD: Fill = { paint: MARKED_PAINT, opacity: 0.34 };
const MARKED_LIVE: Fill = { paint: MARKED_PAINT, opacity: 1 };
const WALL: Fill = { paint: INK_PAINT, opacity: 0.5 };
const UNTINTED: Fill = { paint: CELL_PAINT, opacity: 1 };

function solid(color: string | undefined): Fill | undefined {
  return color ? { paint: () => color, opacity: 1 } : undefined;
}

export const overlays: Part = (draft, scene, budget) => {
  const { live, layers } = draft;
  if (!live || !scene.overlays) return;
  const { window } = draft.viewport;
  const { tints = [], history, marked, walls } = scene.overlays;
  const own = draft.style.scriptColors;
  const addUnder = (name: string, level: number, cells: Cells | undefined, fill: Fill): void => {
    if (!cells) return;
    const mark = { ...live.mark, ...fill, name, order: HISTORY_ORDER + level };
    layers.push({ mark, cells: Bitmap.of(cells, window, budget) });
  };
  addUnder('history', 0, history, solid(own?.history) ?? HISTORY);
  addUnder('marked', 1, marked, solid(own?.markedDead) ?? MARKED_DEAD);
  addUnder('wall', 2, walls, WALL);

  if (isShadedByState(scene, draft.viewport)) return;
  const groups = tints.slice(0, MOST_FILLS - 1).map(({ color, cells }) => ({ cells, fill: solid(color) ?? UNTINTED }));
  if (marked && !groups.length) groups.push({ cells: marked, fill: solid(own?.markedLive) ?? MARKED_LIVE });
  if (!groups.length) return;
  const indices = newIndices(window, budget);
  groups.forEach(({ cells }, index) => {
    addToIndices(indices, cells, index + 1, window, budget);
  });
  draft.live = { ...live, shading: { indices, fills: [UNTINTED, ...groups.map(({ fill }) => fill)] } };
};
