// What the analysis pays, in units of work, beyond the stepping and scanning that it asks for.

/** Stopping a run to look at its population, and noting that down. */
export const look = 400;
/** Setting out two generations side by side, however few their cells. */
export const compareGenerations = 4000;
/** Starting a small pattern in a universe of its own. */
export const startProbe = 6000;
/** Copying, moving, comparing or measuring one cell of a shape. */
export const touchCell = 12;
/** Making a shape, however small. */
export const newShape = 250;
/** Starting on a cluster, and filing it as an object: all the small things that are made and dropped for one. */
export const takeCluster = 3000;
/** Moving one cell from the board into its cluster. */
export const takeCell = 320;
/** Hashing one cell of a shape. */
export const hashCell = 30;
/** Sorting one cell into its place in a shape. */
export const sortCell = 200;
/** Sorting one cluster among others, which are nearly in order already. */
export const sortCluster = 50;
/** Finding one cell, or one word of a row, in a set of tiles. */
export const findCell = 40;
/** Looking up one word of a row among remembered cells. */
export const matchWord = 30;
/** Seeking the neighbours of one cell in one row of a shape. */
export const joinRow = 25;
/** One character of an apgcode's spelling, in one orientation. */
export const spellCharacter = 50;
/** Clearing, measuring or passing over one column of an apgcode's strips. */
export const measureColumn = 2;
/** Testing whether two boxes overlap. */
export const compareBoxes = 10;
/** Working out when two objects come near each other. */
export const compareTrajectories = 60;
/** Working out whether anything in one stream ever comes near another object or stream. */
export const compareStreams = 600;
/** One comparison of populations, in the search for their period. */
export const compareCounts = 5;
/** The memory for one object in a list of what is on the board, and for its JSON. */
export const listedObjectBytes = 500;
/** The memory for one place at which a part meets a seed, with its share of the lanes and the queue. */
export const contactBytes = 600;
/** What is left of that once the lanes are listed, and the work of sorting the place among the others. */
export const queuedContactBytes = 200;
export const queueContact = 600;
/** Looking up and marking one word of the places from which a part would touch a seed. */
export const markContact = 120;
/** Taking up one place in a search, beside all that is run for it. */
export const tryPlace = 3000;
/** Giving up a trial that has run out of work or memory, which takes an error and its stack. */
export const abandonTrial = 30_000;
