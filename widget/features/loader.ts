import { LifeError, type OptionSpecs } from '../../engine/entries/widget.ts';
import type { Faults } from '../faults.ts';
import type { Hosted } from '../host.ts';
import type { Player } from '../player.ts';

/** What a feature's module may export for a board to pick up. */
export interface FeatureModule<Board> {
  /** The entries of the option table that only it uses. */
  readonly OPTIONS?: OptionSpecs;
  /** Called once for each board that needs it. */
  readonly attach?: (board: Board) => void;
}

export interface Feature<Board, Module = object> {
  /** Asked whenever anything changes. Without it, the feature is only loaded by name. */
  readonly isNeeded?: (board: Board, player: Player | undefined) => unknown;
  /** Whether the board can go on if it fails to load. */
  readonly isOptional?: (player: Player | undefined) => boolean;
  readonly load: () => Promise<Module>;
}

/** `Named` gives the exports of the features that are loaded by name. */
export type FeatureTable<Board, Named> = Record<string, Feature<Board>> & {
  readonly [Name in keyof Named]: Feature<Board, Named[Name]>;
};

/** For work that may find it needs another stepper. */
export interface Downloads {
  /** The features that the board and `player` need, and are still without. */
  wantedBy(player?: Player): string[];
  /** Resolves when all of those have settled. One that fails shows as the board's error. */
  loadNeeded(player?: Player): Promise<void>;
}

interface Owner extends Hosted {
  readonly player: Player | undefined;
  readonly faults: Faults;
  readOptions(specs?: OptionSpecs): void;
  /** May hand the element to a newer build. */
  onMissingFeature?(): Promise<void>;
}

/** Fetches the features that one board needs, all at once, and attaches each to it. */
export class Features<Board extends Owner, Named> implements Downloads {
  readonly #board: Board;
  readonly #table: Record<string, Feature<Board>>;
  readonly #loads = new Map<string, Promise<unknown>>();
  /** Those that have arrived, or failed to. */
  readonly #settled = new Set<string>();

  constructor(board: Board, table: FeatureTable<Board, Named>) {
    this.#board = board;
    this.#table = table;
  }

  load<Name extends keyof Named & string>(name: Name): Promise<Named[Name]> {
    return this.#load(name) as Promise<Named[Name]>;
  }

  wantedBy(player = this.#board.player): string[] {
    const isWanted = (name: string): unknown =>
      !this.#settled.has(name) && this.#table[name].isNeeded?.(this.#board, player);
    return Object.keys(this.#table).filter(isWanted);
  }

  async loadNeeded(player = this.#board.player): Promise<void> {
    const load = (name: string): Promise<unknown> =>
      this.#load(name).catch((error: unknown) => {
        if (!this.#table[name].isOptional?.(player)) this.#board.faults.report('download', error);
        else if (!this.#board.signal.aborted) console.warn(error);
      });
    // One feature may bring an option that calls for another.
    for (let names = this.wantedBy(player); names.length; names = this.wantedBy(player))
      await Promise.all(names.map(load));
  }

  #load(name: string): Promise<unknown> {
    const load = this.#loads.get(name) ?? this.#fetch(name).finally(() => this.#settled.add(name));
    this.#loads.set(name, load);
    return load;
  }

  async #fetch(name: string): Promise<object> {
    const board = this.#board;
    const module: FeatureModule<Board> = await this.#table[name].load().catch(async () => {
      await board.onMissingFeature?.();
      throw new LifeError('bad-pattern', `A part of this board (${name}) could not be fetched. Reload the page.`);
    });
    if (!board.signal.aborted) module.attach?.(board);
    board.readOptions(module.OPTIONS);
    board.element.requestUpdate();
    return module;
  }
}
