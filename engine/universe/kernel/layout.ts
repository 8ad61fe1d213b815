// The arena's map, shared by the AssemblyScript kernels and the TypeScript that drives them. All in bytes.

// Scratch space. Address 0 is the empty tree node, and stays clear.
/** The rule: see assembly/rule.ts. */
export const RULE_TERMS = 64;
export const CHOICES = 128;
/** Up to 32 plain rows, or one leaf, on their way in from JS. */
export const INBOX = 192;
/** A word or two about each block of the batch. */
export const BATCH_NOTES = 320;
/** The batch of blocks being stepped: see assembly/block.ts. */
export const BLOCKS = 1024;
export const BLOCK_BYTES = 128;
export const BATCH_SIZE = 16;

/** From here on, memory belongs to the universe that is using the arena. */
export const TENANT = BLOCKS + BATCH_SIZE * BLOCK_BYTES;

// Tiles: see assembly/tile-pool.ts.
export const TILE_CORE = 24;
export const TILE_HALO = 4;
export const TILE_BYTES = 336;
export const BANK_BYTES = 128;
export const TILE_X = 296;
export const TILE_Y = 304;
export const VOID_TILE = TENANT + 64;
export const FIRST_TILE = VOID_TILE + TILE_BYTES;

// HashLife: see assembly/nodes.ts.
export const NODE_BYTES = 32;
/** Not a node: nodes are multiples of NODE_BYTES. */
export const UNFINISHED = 1;
export const FIRST_NODE = 12288;

// Boards: see assembly/board.ts.
export const STRIP_CELLS = 128;
export const BAND_ROWS = 64;
