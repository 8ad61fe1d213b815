/** The facts of one frame of JSON: its generation, population and bounds. */
export const writeFrame = 5000;
/** One `[x,y]` of a JSON list, besides its bytes. */
export const listCell = 150;
/** One number of a JSON grid, for each bit plane. */
export const writeGridCell = 14;
/** One byte of a request's body, as it arrives. */
export const receiveByte = 1;
/** One byte of a body that is kept: decoding it, and looking for where the text starts. */
export const decodeByte = 9;
/** Parsing one entry of an option's list, such as a callout, and spelling it for the request's key. */
export const readListEntry = 6000;
/** Taking a request, and drawing and sending its refusal. */
export const refuseRequest = 1_200_000;
/** Stopping at a generation for a plot, beside stepping and counting its cells. */
export const plotGeneration = 600;
