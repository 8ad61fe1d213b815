/** Stopping a run at one generation to hand over its cells. */
export const visitGeneration = 1000;
/** Working out one frame's generation, camera and caption. */
export const planShot = 600;
/** Testing one callout, or one leg of a tour, against one frame, in the plan and in the layout's searches for a why. */
export const testEntry = 32;
/** The memory for one why of one frame: its neighbours, its sentence, and the copy of that in the caption. */
export const whyBytes = 1200;
/** Hashing or comparing one word of a window. */
export const compareWord = 4;
/** Looking up one word of remembered cells. */
export const recallWord = 30;
/** Setting up the stores of one generation's colours. */
export const colorGeneration = 4000;
/** Carrying one word of cells over to the next generation, for each bit of their states. */
export const carryWord = 110;
/** Finding the colour of one neighbour of a new cell. */
export const colorNeighbour = 55;
/** Cutting a script into words, for each of its characters; and obeying one word. */
export const scanScriptCharacter = 8;
export const readScriptWord = 400;
