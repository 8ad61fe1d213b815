// The prices of many-state rules.

/** Making one turned or reflected copy of a table's line, or what is left of one after a cell is read. */
export const tableClause = 1600;
/** Carrying one clause into one branch of the tree. */
export const carryClause = 25;
export const keepClause = 100;
/** Making one entry of a decision tree. */
export const treeEntry = 200;

/** One cell's next state by a decision tree, and each cell that the tree looks at for it. */
export const treeCell = 3;
export const treeDecision = 2;
/** Each cell that a decision tree looks at in wasm. */
export const fastTreeDecision = 0.45;
/** Laying out one entry of a decision tree for wasm. */
export const layOutEntry = 5;
/** Making one layer of a tree's shuffle tables, and each state of each of its nodes. */
export const shuffleLayer = 2000;
export const shuffleEntry = 120;
/** Following one entry of a layer, to see whether a rule only counts. */
export const followCounts = 40;
/** One cell's next state by shuffles, under a rule that only counts. */
export const countedCell = 0.13;
/** One cell's share of a layer of shuffle tables, and of each sixteen entries in it. */
export const classifyCell = 0.045;
export const shuffleCell = 0.043;
/** One cell of a block under Generations, in wasm. */
export const generationsCell = 0.35;
/** The same under a rule that only counts. */
export const countedGenerationsCell = 0.27;
/** One cell of a block under Generations, in wasm and a bit at a time. */
export const slicedCell = 0.08;
/** Moving a cell into and out of the bit plane of one state. */
export const sliceCell = 0.15;
/** One cell of a padded block under Larger than Life, in wasm and in JS. */
export const fastLargerCell = 0.5;
export const plainLargerCell = 4;
/** One row of a diamond or circle, for one cell. */
export const fastLargerRow = 0.1;
export const plainLargerRow = 1.5;
/** Each range after the first in a list of counts, for one cell. */
export const fastLargerLimits = 0.2;
export const plainLargerLimits = 1.5;

/** Gathering a block and comparing the result in JS, for each cell of it. */
export const plainBlockCell = 2.5;
/** Copying a patch and those around it, for each of its cells. */
export const patchCell = 0.2;
export const patchVisit = 650;
export const newPatch = 1000;
/** Finding where one run of cells beyond an edge comes from. */
export const findBorderRun = 100;
/** Copying such cells: for each patch that they come from, each number that describes a run, and each cell. */
export const borderPatch = 30;
export const borderRun = 2;
export const copyBorderCell = 0.4;
/** Moving one block of 32 x 32 cells between bytes and a bit plane. */
export const convertBlock = 800;

/** HashLife: a node's future from those of thirteen smaller ones, and moving a node in or out of the store. */
export const branchFuture = 500;
/** Taking a block from the two-state kernel, and giving it back. */
export const handOverBlock = 300;
/** The same for a block of nibbles, which goes with its whole batch. */
export const copyBlock = 200;
export const copyNode = 250;
export const loadBranch = 1500;
/** Making one row of a many-state leaf from the bit planes, and reading it for one plane. */
export const loadLeafRow = 110;
export const saveLeafRow = 16;
/** The work that a trial of HashLife is allowed for each 32 x 32 cells: about what moving them there and back costs. */
export const trialPatch = 15_000;

/** Putting one word of a bit plane into a patch, and passing a patch by in a scan. */
export const pasteWord = 70;
export const passPatch = 15;
