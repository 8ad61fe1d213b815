// The memory of the many-state wasm module. It never grows: it holds only the patch, or the batch of HashLife's blocks,
// being stepped, and the cells stay in JS.

/** Counts are 16 bits wide, which is enough for (2 * 127 + 1)^2 cells. */
export const WIDEST_FAST_RANGE = 127;

/** As many planes of sliced.ts as fit in TOTALS. */
export const MOST_SLICED_STATES = 128;

// The first 256 bytes are for the two-state kernel's adders.
/** Larger than Life's counts. Each row is a range for birth and one for survival: see assembly/larger-rule.ts. */
export const LIMITS = 256;
export const LIMITS_ROW_BYTES = 8;
/** The rule: four vectors of a Generations table, or a Larger than Life neighbourhood's half-widths, a byte each. */
export const RULE = 1024;
/** After a Generations table that only counts, a byte for each total of nine cells: 1 for birth, plus 2 for survival. */
export const BY_TOTAL = RULE + 64;
/** The box of the cells that changed: left, top, right and bottom. */
export const CHANGED = 1280;
/** A row of 256 counts. */
export const COUNTS = 1536;
/** Up to 256 x 256 cells. */
export const RESULT = 2048;
/** Up to 512 x 512 cells. */
export const BLOCK = 69632;
/** A running total of live cells for each byte of the block. */
export const TOTALS = 335872;
/** The nine patches that the block is gathered from, each of up to 256 x 256 cells. */
export const AROUND = 864256;

/** A decision tree, which needs no totals. It starts with its root, its depth and nine distances to a cell's neighbours. */
export const TREE = TOTALS;
export const TREE_ROOT = 0;
export const TREE_DEPTH = 4;
export const TREE_DISTANCES = 8;
export const TREE_NODES = 44;
export const TREE_BYTES = AROUND - TREE;

/** A small tree is at TREE as shuffle tables instead: see shuffle-tables.ts. */
export const IS_COUNTING = 0;
/** A rule that only counts has these three vectors. */
export const COUNT_WEIGHTS = 16;
export const COUNT_STARTS = 32;
export const COUNT_ENTRIES = 48;
/** Any other has layers, and the address of their end. */
export const LAYERS_END = 4;
export const LAYERS = 16;
/** A layer: the distance to the cell that it looks at, the address of its end, a vector of classes, and its entries. */
export const LAYER_DISTANCE = 0;
export const LAYER_END = 4;
export const LAYER_CLASSES = 16;
export const LAYER_ENTRIES = 32;

/** A batch of HashLife's blocks, on loan from the two-state kernel. No patch is being stepped then. */
export const BATCH = AROUND;
/** A block with four bits to a cell is this many cells across. */
export const NIBBLE_BLOCK_SIDE = 16;
