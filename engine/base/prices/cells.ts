// What the stores of cells charge. Work is in the budget's units; a name that ends in Bytes is memory held.

/** Handing one block to a visitor that looks at each of its rows. */
export const visitBlock = 250;
/** Finding that a block is empty. */
export const skipBlock = 50;
/** Handing one word to a visitor. */
export const visitWord = 25;
/** Finding a run of live cells and handing it to a visitor. */
export const visitRun = 80;
/** Looking up one bit of one cell's state. */
export const lookUpState = 40;
/** Copying a block and sorting it among the others, to list runs in order. */
export const sortBlock = 300;
/** Finding the first square that a word's cells fall in. */
export const placeWord = 5;
/** Sharing a word's cells among squares one cell wide. Wider squares cost that many times less. */
export const shareWord = 100;

/** Testing whether a TileSet's tile is in view. */
export const testTile = 5;
/** Reading one of the three numbers of a WordList's entry. */
export const readListedNumber = 2;
/** Handing a WordList's entry to a visitor, as a block of one row. */
export const visitListedWord = 50;

/** Handing a quadtree's leaf, of half a block's rows, to a visitor. */
export const visitLeaf = 125;
/** Opening a quadtree's branch. */
export const visitBranch = 50;
/** Going down one level, to the leaf where a row belongs. */
export const descendLevel = 10;
/** Copying a node into another quadtree. */
export const copyNode = 60;
/** Setting out to measure a quadtree. */
export const measureTree = 500;
/** Working out a node's box and population. */
export const measureNode = 50;
/** Adding up a node's population as a bigint. */
export const countHugeNode = 400;

/** A Bitmap, without its words. */
export const bitmapBytes = 300;
/** A TileSet's tile, with its place in the index and room to grow. */
export const tileBytes = 330;
/** A segment of a WordList, without its entries. */
export const listSegmentBytes = 100;
/** The index of one row of tiles. */
export const tileBandBytes = 200;
/** A word of a quadtree being built, with room to grow. */
export const treeWordBytes = 6;
/** A bigint in a Map. */
export const hugeCountBytes = 100;
/** A block that waits to be sorted, without its rows. */
export const sortedBlockBytes = 90;
/** One `[x, y]` in a list. */
export const listedCellBytes = 80;
/** A JS array, without its items. */
export const arrayBytes = 48;
/** A number in a JS array. */
export const numberBytes = 8;
/** Keeping or dropping the cells of one word, by whether another set has them. */
export const siftWord = 40;
/** Setting up one generation's countdowns, and counting one plane of one of their tiles down. */
export const countdownGeneration = 3000;
export const countdownTile = 400;
