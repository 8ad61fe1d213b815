// Carries on from where a board of an older build had got to. Nothing of that build is kept but plain data.
import type { Board } from '../board.ts';
import { Player } from '../player.ts';

/** The player for `board`, at the start of what `stale` was playing. `seed` is that of the attributes. */
export async function takeOver(board: Board, stale: Board, seed: Player): Promise<Player> {
  const { player, element } = stale;
  // With no seed of the author's it is a new soup each time.
  if (!player || (player === stale.seed && (element.seed || element.src || element.textContent?.trim()))) return seed;
  const { rule, topology, board: size } = player.world;
  player.approach(player.earliest);
  const cells = player.list();
  const states = rule.states > 2 ? cells.map(([x, y]) => player.stateAt(x, y)) : undefined;
  const universe = { rule: rule.definition ?? rule.text, edges: topology.edges, cols: size?.width, rows: size?.height };
  return new Player(await board.read({ cells, states, ...universe }, {}), player.earliest);
}
