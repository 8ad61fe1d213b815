// What the steppers charge. Work is in the budget's units; a name that ends in Bytes is memory held.

/** Stepping 32 cells in plain JS: under Life, under another rule that counts, and under one that is looked up. */
export const plainLifeWord = 12;
export const plainCountedWord = 45;
export const plainLookedUpWord = 100;
/** A generation of a board in plain JS, besides its words. */
export const plainBoardGeneration = 100;

/** Finding the cell across an edge, in plain JS or to list it for the kernel. */
export const findBorderCell = 15;

/** Building the kernel's table for one phase of a rule that is looked up. */
export const buildTable = 25_000;

/** Visiting a tile for four generations: under Life, under another rule that counts, and under one that is looked up. */
export const visitLifeTile = 92;
export const visitCountedTile = 180;
export const visitLookedUpTile = 600;
/** Visiting a tile under a compiled rule: gathering its window and noting changes, and each operation of a generation. */
export const gatherTile = 48;
export const tileOperation = 0.32;
/** Making a tile, linking it to its neighbours and sweeping it away later. */
export const createTile = 150;
/** A call into the tile kernel, or the start of a scan of its pool. */
export const callTiles = 100;
/** Counting the cells of a tile. */
export const countTile = 12;
/** Testing whether a tile is in view. */
export const testTile = 8;
/** Copying a word of the pool out of the arena and back. */
export const restorePoolWord = 2;

/** Stepping one of HashLife's blocks eight generations: under Life, a rule that counts, and one that is looked up. */
export const leapLifeBlock = 115;
export const leapCountedBlock = 320;
export const leapLookedUpBlock = 900;
/** Stepping one of HashLife's blocks under a compiled rule, for each operation of a generation. */
export const blockOperation = 0.75;
/** Finding a node: in a store that fits the core's own cache, in one that fits the shared cache, and in a larger one. */
export const findNearNode = 8;
export const findFarNode = 13;
export const findUncachedNode = 18;
/** Padding the root and calling HashLife. */
export const callHashLife = 500;
/** Copying a word of a quadtree into HashLife's store. */
export const loadTreeWord = 10;
/** Copying a node out of HashLife's store. */
export const saveNode = 60;
/** Filing a node in a larger table. */
export const rehashNode = 12;
/** Clearing a slot of HashLife's hash table. */
export const clearSlot = 0.25;
/** Marking, moving and filing a node in a collection. */
export const collectNode = 30;

/** Stepping a row of 128 cells of a board in wasm: under Life, a rule that counts, and one that is looked up. */
export const stepLifeStrip = 3.5;
export const stepCountedStrip = 7;
export const stepLookedUpStrip = 32;
/** Laying a board out in the arena, besides its rows and words. */
export const loadBoard = 500;
/** Laying out each row of a board. */
export const loadBoardRow = 10;
/** Copying a word of a board into the arena, and out again. */
export const loadBoardWord = 4;
/** Comparing a board with an earlier generation, besides the words compared. */
export const compareBoard = 100;
/** Comparing one word of a board. */
export const compareWord = 2;

/** Finding or making the stretch of a tube that has two given halves. */
export const pairStretches = 200;
/** Working out a stretch's future from its halves'. */
export const stepStretch = 800;
/** Setting four slabs up as a board, and filing the two that result. */
export const stepSlabs = 3000;
/** Each index or word of a slab that is filed. */
export const fileSlabNumber = 20;
/** Adding a half or a word to a stretch's box and population. */
export const measureStretchPart = 200;
/** A stretch, with its place in the index and its box. */
export const stretchBytes = 300;
/** A slab's array and key, without their contents. */
export const slabBytes = 250;

/** Measuring a tile along the four diagonals, to find the ships that have escaped; and ranking it along one. */
export const measureAlongDiagonals = 120;
export const rankAlongDiagonal = 10;
/** Putting a cell of an escaped ship where it has got to. */
export const placeShipCell = 30;
