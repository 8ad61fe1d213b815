// Steps many-state cells a few generations at a time, on any topology. Only the rows near a change are looked at again.
import type { Budget } from '../../base/budget.ts';
import { contains, EVERYWHERE, intersection, moved, padded, type Rect, rect, union } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/states.ts';
import type { Cells } from '../../cells/cells.ts';
import type { Topology } from '../../topology/topology.ts';
import type { Universe } from '../universe.ts';
import { type BlockKernel, type BlockShape, NEAR_SIDE, type StartKernel } from './block-kernel.ts';
import { type BorderCells, BYTES_PER_RUN_NUMBER, borderOf, copyBorder } from './borders.ts';
import { cellsByMask, mostBytes } from './byte-cells.ts';
import { type Patch, Patches, PatchPlane } from './patches.ts';

const PATCHES_BEFORE_SWEEP = 64;

/** A rule as patches need it. */
export interface PatchRule {
  readonly states: number;
  readonly shape: BlockShape;
  readonly startKernel: StartKernel;
  /** Whether cells are born from nothing, which only a board can hold. */
  readonly fillsEmptiness: boolean;
}

/** A patch's next generation, and the box in it of the cells that differ. */
interface Change {
  readonly patch: Patch;
  readonly words: Int32Array;
  readonly box: Rect;
}

export class PatchUniverse implements Universe {
  age = 0;
  readonly #rule: PatchRule;
  readonly #topology: Topology;
  readonly #inside: Rect;
  readonly #patches: Patches;
  readonly #cells: Cells;
  /** The patches still to be visited in this round, which may be left half done when the work runs out. */
  readonly #awake: Patch[] = [];
  readonly #changes: Change[] = [];
  readonly #around: Int32Array[] = [];
  /** The generations that each visit now steps. */
  #stride = 0;
  /** How far a change can spread in that many. */
  #reach = 0;
  #borderBytes = 0;
  #sweepAt = PATCHES_BEFORE_SWEEP;

  constructor(cells: Cells, rule: PatchRule, topology: Topology, budget: Budget) {
    const { side } = rule.shape;
    const across = topology.width < Infinity ? rect(0, 0, topology.width, 0) : EVERYWHERE;
    const down = topology.height < Infinity ? rect(0, 0, 0, topology.height) : EVERYWHERE;
    this.#rule = rule;
    this.#topology = topology;
    this.#inside = rect(across.x, down.y, across.width, down.height);
    this.#patches = new Patches(side);
    this.#cells = cellsByMask(rule.states, (mask) => new PatchPlane(this.#patches, mask));
    this.#patches.paste(cells, budget, () => this.#checkMemory(budget));
    if (rule.fillsEmptiness)
      for (let y = 0; y < topology.height; y += side)
        for (let x = 0; x < topology.width; x += side) this.#patches.findOrAdd(x / side, y / side, budget);
  }

  get patchCount(): number {
    const { all, side } = this.#patches;
    return all.size * (side / NEAR_SIDE) ** 2;
  }

  cells(): Cells {
    return this.#cells;
  }

  advance(generations: number, budget: Budget): void {
    const target = this.age + generations;
    const kernel = this.#rule.startKernel();
    while (this.age < target && budget.left > 0) {
      this.#setStride(Math.min(target - this.age, this.#rule.shape.generations), budget);
      const patch = this.#awake.at(-1);
      if (patch) {
        this.#checkMemory(budget);
        this.#awake.pop();
        this.#step(patch, kernel, budget);
      }
      if (this.#awake.length) continue;
      this.age = this.#changes.length ? this.age + this.#stride : target - ((target - this.age) % this.#stride);
      this.#commit(budget);
    }
  }

  #setStride(stride: number, budget: Budget): void {
    if (stride === this.#stride) return;
    const { range, generations } = this.#rule.shape;
    this.#stride = stride;
    this.#reach = (range / generations) * stride;
    // A round that was left half done starts again. And what is the same after eight generations may not be after three.
    for (const { words } of this.#changes.splice(0)) this.#patches.release(words);
    this.#wakeAll(budget);
  }

  #wakeAll(budget: Budget): void {
    const { side, empty, all } = this.#patches;
    for (const patch of [...all]) {
      if (patch.words === empty && !this.#rule.fillsEmptiness) continue;
      budget.spent += PRICES.patchVisit;
      this.#wakeAround(patch, rect(0, 0, side, side), budget);
    }
  }

  #checkMemory(budget: Budget): void {
    if (this.#patches.bytes + this.#borderBytes > mostBytes(budget)) throw budget.exhausted('memory');
  }

  /** The part of a patch's place that is on the board, if any is. */
  #areaOf(column: number, row: number): Rect | null {
    const { side } = this.#patches;
    return intersection(rect(column * side, row * side, side, side), this.#inside);
  }

  #borderOf(patch: Patch, budget: Budget): readonly BorderCells[] {
    if (!patch.border) {
      const area = this.#areaOf(patch.column, patch.row);
      patch.border = area ? borderOf(area, this.#inside, this.#topology, this.#rule.shape, budget) : [];
      for (const { runs } of patch.border) this.#borderBytes += runs.length * BYTES_PER_RUN_NUMBER;
    }
    return patch.border;
  }

  #step(patch: Patch, kernel: BlockKernel, budget: Budget): void {
    const { side, range, pitch } = this.#rule.shape;
    const reach = this.#reach;
    const patches = this.#patches;
    const width = Math.min(side, this.#topology.width - patch.column * side);
    const top = patch.wakeTop;
    const bottom = Math.min(patch.wakeBottom, this.#topology.height - patch.row * side);
    patch.wakeBottom = 0;
    if (top >= bottom) return;
    const around = this.#around;
    for (let place = 0; place < 9; place++) around[place] = patch.around[place]?.words ?? patches.empty;
    kernel.gather(around, top, bottom, reach);
    for (const { column, row, runs } of this.#borderOf(patch, budget)) {
      const words = patches.find(column, row)?.words ?? patches.empty;
      const copied = copyBorder(
        runs,
        words,
        kernel.block,
        (range + top - reach) * pitch,
        (range + bottom + reach) * pitch,
      );
      budget.spent += PRICES.borderPatch + runs.length * PRICES.borderRun + copied * PRICES.copyBorderCell;
    }
    budget.spent += kernel.step(top, bottom, this.#stride) + side * side * PRICES.patchCell + PRICES.patchVisit;
    const box = kernel.changes(top, bottom, width);
    if (box) this.#changes.push({ patch, words: patches.copyOf(kernel.result), box });
  }

  #commit(budget: Budget): void {
    const patches = this.#patches;
    for (const { patch, words, box } of this.#changes.splice(0)) {
      patches.release(patch.words);
      patch.words = words;
      patch.used = union(box, patch.used);
      this.#wakeAround(patch, box, budget);
    }
    if (patches.all.size < this.#sweepAt) return;
    budget.spent += patches.all.size * PRICES.patchVisit;
    patches.sweep();
    this.#sweepAt = 2 * patches.all.size + PATCHES_BEFORE_SWEEP;
    this.#borderBytes = 0;
    for (const { border = [] } of patches.all)
      for (const { runs } of border) this.#borderBytes += runs.length * BYTES_PER_RUN_NUMBER;
  }

  /** Wakes all that can see the cells of `box` in `patch`. */
  #wakeAround(patch: Patch, box: Rect, budget: Budget): void {
    const { side } = this.#rule.shape;
    const reach = this.#reach;
    const top = box.y - reach;
    const bottom = box.y + box.height + reach;
    const lastAcross = Math.floor((box.x + box.width + reach - 1) / side);
    for (let dy = top < 0 ? -1 : 0; dy * side < bottom; dy++) {
      for (let dx = box.x < reach ? -1 : 0; dx <= lastAcross; dx++) {
        const neighbour = patch.around[3 * dy + dx + 4] ?? this.#add(patch.column + dx, patch.row + dy, budget);
        this.#wake(neighbour, Math.max(0, top - dy * side), Math.min(side, bottom - dy * side));
      }
    }
    if (contains(this.#inside, padded(moved(box, patch.column * side, patch.row * side), reach))) return;
    // Seeing across an edge is mutual, so the patches that this one's border comes from are those that see it.
    for (const { column, row } of this.#borderOf(patch, budget)) this.#wake(this.#add(column, row, budget), 0, side);
  }

  #add(column: number, row: number, budget: Budget): Patch | undefined {
    return this.#areaOf(column, row) ? this.#patches.findOrAdd(column, row, budget) : undefined;
  }

  #wake(patch: Patch | undefined, top: number, bottom: number): void {
    if (!patch) return;
    if (!patch.wakeBottom) this.#awake.push(patch);
    patch.wakeTop = patch.wakeBottom ? Math.min(patch.wakeTop, top) : top;
    patch.wakeBottom = Math.max(patch.wakeBottom, bottom);
  }
}
