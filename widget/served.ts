// The entry of `widget.js`. A deploy deletes the chunks of the build before, which a cache or an open tab may still
// be running. Chunks fit only their own build, so a board that misses one hands its element to the newest build's.
import './index.ts';
import { Board } from './board.ts';
import { boards, createBoard } from './element.ts';

/** Boards that miss a chunk within this long of each other share one request. */
const SHARED_MS = 10_000;

export const build = {
  /** The bundler puts the hash of its files here. */
  key: '__BUILD_KEY__',
  /**
   * An old element drives a new Board, and a new Board reads an old one. So raise this on changing what element.ts,
   * features/handover.ts or this file use of a Board: builds that differ in it ask the reader to reload instead.
   */
  contract: 1,
  createBoard,
};

/** Lets `board`, which is of the build with `key`, give way to a newer one. */
async function handOver(board: Board, key: string): Promise<void> {
  const address = `${import.meta.url.split('?')[0]}?at=${Math.floor(Date.now() / SHARED_MS)}`;
  const newest: typeof build | undefined = (await import(address).catch(() => undefined))?.build;
  if (newest?.contract !== build.contract || newest.key === key || board.signal.aborted) return;
  board.lifetime.abort();
  const successor = newest.createBoard(board.element, board);
  successor.onMissingFeature = () => handOver(successor, newest.key);
  boards.set(board.element, successor);
  board.element.requestUpdate();
}

// Only this entry has an address at which a newer build can be found, so the hook is set here and not in the class.
Board.prototype.onMissingFeature = function (this: Board) {
  return handOver(this, build.key);
};
