// The entry of `widget.js`. A deploy deletes the chunks of the build before, which a cache or an open tab may still
// be running. Chunks fit only their own build, so a board that misses one hands its element to the newest build's.
import './index.ts';
import { Board } from './board.ts';
import { boards, createBoard } from './element.ts';
import type { Handover } from './loading.ts';
import { Player } from './player.ts';

/** Boards that miss a chunk within this long of each other share one request. */
const SHARED_MS = 10_000;

// Older builds rely on these two exports, and on what element.ts and this file use of a Board.
export { createBoard };
export const build = '__BUILD_KEY__';

interface Build {
  readonly build: string;
  readonly createBoard: typeof createBoard;
}

/** Which build made each board that this one did not. */
const buildOf = new WeakMap<Board, string>();

function handoverOf({ player, seed, element }: Board): Handover | undefined {
  if (!player) return undefined;
  const { world, earliest, generation } = player;
  const { rule, topology, board } = world;
  // With no seed of the author's it is a new soup each time.
  const isRepeatable = player === seed && (element.seed || element.src || element.textContent?.trim());
  if (isRepeatable) return { generation, earliest, seed: undefined };
  const edited = new Player(world);
  const cells = edited.list();
  const states = rule.states > 2 ? cells.map(([x, y]) => edited.stateAt(x, y)) : undefined;
  const universe = {
    rule: rule.definition ?? rule.text,
    edges: topology.edges,
    cols: board?.width,
    rows: board?.height,
  };
  return { generation, earliest, seed: { cells, states, ...universe } };
}

async function handOver(this: Board): Promise<void> {
  const address = new URL(import.meta.url);
  address.searchParams.set('at', String(Math.floor(Date.now() / SHARED_MS)));
  const newest: Build | undefined = await import(address.href).catch(() => undefined);
  if (!newest || newest.build === (buildOf.get(this) ?? build) || this.signal.aborted) return;
  const { element } = this;
  const handover = handoverOf(this);
  this.lifetime.abort();
  const board = newest.createBoard(element, handover);
  board.onMissingFeature = handOver;
  buildOf.set(board, newest.build);
  boards.set(element, board);
  element.requestUpdate();
}

// Only this entry has an address at which a newer build can be found, so the hook is set here and not in the class.
Board.prototype.onMissingFeature = handOver;
