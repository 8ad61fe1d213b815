// What drawing costs.

// Composing a board.

/** Combining a word of one layer with a word of another. */
export const maskWord = 2;
/** Looking at one cell of a layer by itself: to shade it, or to sort it by density. */
export const visitSquare = 3;
/** Finding the fill of one state, for one frame. */
export const stateFill = 150;
/** Counting the neighbours of one cell and applying the rule, for a lesson. */
export const lessonCell = 30;
/** Finding which cell lies across an edge, for a lesson. */
export const lessonEdgeCell = 150;
/** Placing one callout, or one tick of a ruler, in one frame. */
export const placeCallout = 2000;
/** Looking up a callout, a tick, a stamp or a colour that was made earlier. */
export const reuseAnnotation = 120;
/** Measuring and wrapping one character of text. */
export const measureCharacter = 120;

// A picture's file, from the dearest unit to the cheapest.

/** Laying out a picture, and starting and ending its file. */
export const newPicture = 80_000;
/** Composing one frame, whatever is in it; or starting and ending one frame of a GIF. */
export const frame = 8000;
/** Making one shape: an element or a slot of an SVG, or a stamp or a glyph of a raster. */
export const newShape = 4000;
/** Placing a shape or a line of text in one frame. */
export const placeShape = 900;
/** Starting on one run of cells or of changed pixels, or any other step of a few dozen instructions. */
export const run = 25;
/** Writing one run of cells into an SVG's path. */
export const writeRun = 75;
/** Starting on one span of a row of pixels, or writing one vertex of a path. */
export const span = 9;
/** Painting one pixel of a soft edge, whose colour depends on the one under it. */
export const blendPixel = 3;
/** Clearing, comparing or packing one pixel of a frame. */
export const scanPixel = 0.35;
/** Comparing a word of four pixels with the frame before. */
export const comparePixelWord = 1.4;
/** Painting one pixel, or looking for a match at one byte of packed pixels. */
export const paintPixel = 1;
/** Copying one pixel with the rest of its row. */
export const copyPixel = 0.05;
/** Finding one run of pixels that a frame of a GIF changes alike, or leaves alone. */
export const findRun = 4;
/** Compressing one such run, however long. */
export const compressRun = 4;
/** Compressing one changed pixel of a GIF, as it is estimated before the runs are known. */
export const compressPixel = 4;
/** Making one byte of compressed data. */
export const compressedByte = 20;
