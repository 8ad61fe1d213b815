// The arena's map, shared by the AssemblyScript kernels and the TypeScript that drives them. All in bytes.

// The ways of stepping: see circuits.ts.
export const LIFE_CIRCUIT = 0;
export const COUNTING_CIRCUIT = 1;
export const LOOKUP_CIRCUIT = 2;
/** Blocks are handed to JS: see `ExternalRule`. */
export const EXTERNAL_CIRCUIT = 3;
/** Where the table of functions has a rule's compiled circuits, one for each phase. */
export const FIRST_OWN_CIRCUIT = 1;
/** The same, for quartets. */
export const FIRST_OWN_QUARTET_CIRCUIT = FIRST_OWN_CIRCUIT + 2;
export const FUNCTION_TABLE_SIZE = FIRST_OWN_QUARTET_CIRCUIT + 2;

// Scratch space. Address 0 is the empty tree node, and stays clear.
/** A rule that counts: see assembly/adders.ts. */
export const RULE_TERMS = 64;
export const CHOICES = 128;
/** Up to 32 plain rows, or one leaf, on their way in from JS. */
export const INBOX = 192;
/** The batch of blocks being stepped: see assembly/block.ts. */
export const BLOCKS = 1024;
export const BLOCK_BYTES = 128;
export const BATCH_SIZE = 16;

// A rule that is looked up: see assembly/lookup.ts. Other rules never touch this memory.
/** The batch as quads, or the answers for a patch of a board. */
export const QUADS = BLOCKS + BATCH_SIZE * BLOCK_BYTES;
/** A question is sixteen 16-bit indexes, then the address for their answers. */
export const QUESTIONS = QUADS + 2 * BATCH_SIZE * BLOCK_BYTES;
export const ANSWER_AT = 32;
export const QUESTION_BYTES = 48;
/** What a table is built from: a byte for each patch of 3 x 3 cells, and for each of 4 x 3. */
export const PATCH_TABLE = QUESTIONS + 16 * BATCH_SIZE * QUESTION_BYTES;
export const HALF_TABLE = PATCH_TABLE + 512;
/** A table for each of two phases. */
export const TABLES = HALF_TABLE + 4096;
export const TABLE_BYTES = 65536;

/** See assembly/sightings.ts. */
export const SIGHTINGS = TABLES + 2 * TABLE_BYTES;
export const SIGHTING_BITS = 13;

/** The most tiles that are visited before those that they wake are listed. */
export const TILE_BATCH = 16;
/** The windows of a batch of tiles, or of a quartet: see assembly/tiles.ts. */
export const TILE_WINDOWS = SIGHTINGS + (4 << SIGHTING_BITS);
/** What a quartet is stepped into. It lies inside TILE_WINDOWS, of which a quartet uses only the first four. */
export const QUARTET_ROWS = TILE_WINDOWS + 4 * BLOCK_BYTES;
/** The tiles that a batch wakes, four for each of its own. */
export const READER_NOTES = TILE_WINDOWS + TILE_BATCH * BLOCK_BYTES;

/** From here on, memory belongs to the universe that is using the arena. */
export const WORKSPACE = READER_NOTES + TILE_BATCH * 16;

// Tiles: see assembly/tile-pool.ts.
export const TILE_CORE = 24;
export const TILE_HALO = 4;
export const TILE_BYTES = 256;
export const BANK_BYTES = 96;
export const TILE_X = 224;
export const TILE_Y = 232;
export const VOID_TILE = WORKSPACE + 64;
/** Always counts as awake, and so is woken in place of a tile that need not be. */
export const IDLE_TILE = VOID_TILE + TILE_BYTES;
export const FIRST_TILE = IDLE_TILE + TILE_BYTES;

// HashLife: see assembly/nodes.ts.
export const NODE_BYTES = 32;
/** Not a node: nodes are multiples of NODE_BYTES. */
export const UNFINISHED = 1;
/** The most nodes that are stepped together: see assembly/hashlife.ts. */
export const WIDEST_NODE_BATCH = 128;
/** The keys of the nodes being found: up to five vectors for each node of a batch. */
export const KEYS = WORKSPACE;
export const HASHES = KEYS + 5 * WIDEST_NODE_BATCH * 16;
/** A word that is never read: see `prefetch` in assembly/nodes.ts. */
export const PREFETCHED = HASHES + 5 * WIDEST_NODE_BATCH * 4;
/** The futures of up to nine squares for each node of a batch. */
export const FUTURES = PREFETCHED + 64;
/** The lists of nodes that a step has in hand. They may reach to FIRST_NODE. */
export const NODE_STACK = FUTURES + 9 * WIDEST_NODE_BATCH * 4;
export const FIRST_NODE = WORKSPACE + 65536;

// Boards: see assembly/board.ts.
export const STRIP_CELLS = 128;
export const BAND_ROWS = 64;
/** The cells of the last strip that are on the board. */
export const LAST_STRIP_MASK = WORKSPACE;
