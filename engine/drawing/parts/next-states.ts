// The marks that teach the rule: each cell's count of neighbours, and who is about to be born or to die.
import type { Budget } from '../../base/budget.ts';
import type { Rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { Bitmap } from '../../cells/bitmap.ts';
import { countBits } from '../../cells/bits.ts';
import { NEIGHBOURS } from '../../rules/patches.ts';
import { transitionAt } from '../../rules/rule.ts';
import { MIDDLE } from '../../rules/transition.ts';
import type { World } from '../../seeds/world.ts';
import { isCellOf } from '../../topology/topology.ts';
import type { DrawingInProgress, DrawingPart, Scene } from '../compose.ts';
import type { Text } from '../drawing.ts';
import { READABLE_INK_PAINT } from '../inks.ts';
import type { Extra, Style } from '../look.ts';
import { patchAt, surroundings } from '../surroundings.ts';
import { SMALLEST_TEXT, widthOf } from '../text.ts';
import type { Metrics } from '../viewport.ts';
import { changeMarks } from './change-marks.ts';
import { CountLayers } from './counts.ts';

/** In CSS pixels: the smallest cell that holds a legible digit. */
const SMALLEST_FOR_COUNTS = 9;
/** The wordings of the note on a board too small for its counts, longest first. */
const NOTES = ['Too small to show neighbour counts', 'Too small for counts', 'No counts'];
/** In CSS pixels: the rim around that note, and its distance from the board's edge. */
const NOTE_HALO = 3;
const NOTE_MARGIN = 6;

/** (x, y) is from the window's top-left. */
type NextStateVisitor = (x: number, y: number, isAlive: boolean, count: number, willLive: boolean) => void;

/** Visits the cells of `window` that are alive or have a live neighbour. */
function forEachNextState(scene: Scene, window: Rect, budget: Budget, visit: NextStateVisitor): void {
  const { rule, topology } = scene.world;
  budget.spend(window.width * window.height * PRICES.lessonCell);
  const around = surroundings(scene, window, budget);
  const transition = transitionAt(rule, scene.generation);
  for (let y = 0; y < window.height; y++) {
    for (let x = 0; x < window.width; x++) {
      const patch = patchAt(around, x, y);
      const isAlive = (patch & MIDDLE) !== 0;
      const count = countBits(patch & NEIGHBOURS[rule.neighbourhood]);
      if (!(isAlive || count) || !isCellOf(topology, window.x + x, window.y + y)) continue;
      visit(x, y, isAlive, count, Boolean(transition.next(patch)));
    }
  }
}

/** What a lesson asks for and can't show: its cells are too small, or its rule has no one count of neighbours. */
export function lessonPartsOmitted({ show }: Style, { rule }: World, { cell, scale, ratio }: Metrics): Extra[] {
  const hasMarks = rule.phases.length > 0 && scale === 1;
  const hasCounts = hasMarks && cell >= SMALLEST_FOR_COUNTS * ratio;
  return show.filter((extra) => (extra === 'neighbors' && !hasCounts) || (extra === 'changes' && !hasMarks));
}

function drawLesson(drawing: DrawingInProgress, scene: Scene, budget: Budget): void {
  const { style, viewport, live, layers } = drawing;
  const omitted = lessonPartsOmitted(style, scene.world, viewport);
  const shows = (extra: Extra): boolean => style.show.includes(extra) && !omitted.includes(extra);
  const showsChanges = shows('changes');
  const counts = live && shows('neighbors') ? new CountLayers(drawing, live, scene.world, budget) : undefined;
  if (!counts && !showsChanges) return;
  const { window } = viewport;
  const births = new Bitmap(window.width, window.height, budget);
  const deaths = new Bitmap(window.width, window.height, budget);
  forEachNextState(scene, window, budget, (x, y, isAlive, count, willLive) => {
    if (willLive !== isAlive) (isAlive ? deaths : births).set(x, y);
    const filled = showsChanges && !willLive ? 'dying' : 'live';
    counts?.add(x, y, count, isAlive ? filled : 'dead');
  });
  if (!showsChanges) return;
  const { birth, death } = changeMarks(scene.world, style, viewport);
  for (const mark of birth) layers.push({ mark, cells: births });
  for (const mark of death) layers.push({ mark, cells: deaths });
}

/** `show=neighbors` and `show=changes`. A count's colour depends on all that lies under it, so they are drawn last. */
export const nextStates: DrawingPart = (drawing, scene, budget) => {
  drawing.lastSteps.push(() => drawLesson(drawing, scene, budget));
};

/** Says on the board that its cells are too small for their counts, in the longest wording that fits. */
export const missingCountsNote: DrawingPart = ({ style, viewport, texts }, { world }) => {
  if (!world.rule.phases.length || !lessonPartsOmitted(style, world, viewport).includes('neighbors')) return;
  const { box, ratio } = viewport;
  const size = SMALLEST_TEXT * ratio;
  const margin = NOTE_MARGIN * ratio;
  const text = NOTES.find((note) => widthOf(note, size) <= box.width - 2 * margin);
  if (!text) return;
  const place = { x: box.x + margin, y: box.y + box.height - margin };
  const shape: Text = { kind: 'text', text, ...place, size, align: 'start', halo: NOTE_HALO * ratio };
  texts.push({ shape, paint: READABLE_INK_PAINT, opacity: 1 });
};
