/** The facts of one frame of JSON: its generation, population and bounds. */
export const writeFrame = 5000;
/** One `[x,y]` of a JSON list, besides its bytes. */
export const listCell = 150;
