// What drawing costs.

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
/** Using one again, under a camera that is still. */
export const reuseAnnotation = 120;
/** Measuring and wrapping one character of text. */
export const measureCharacter = 120;
/** Noting one callout of one frame for the description. */
export const describeCallout = 25;
/** Tidying, escaping and writing one character of it. */
export const describeCharacter = 30;
/** Laying out a picture, and starting and ending its file. */
export const newPicture = 80_000;
/** Finding a frame's viewport and running the parts over it, whatever they add. */
export const composeFrame = 8000;
/** Looking for runs in one word of a layer. */
export const scanWord = 4;

/** Writing one element or group of an SVG. */
export const svgElement = 4000;
/** Fitting one frame into a reel. */
export const svgFrame = 4000;
/** Finding a mark's group, and starting and ending its path in one frame. */
export const svgPath = 400;
/** Counting one word of the cells that stand still, and of those already written once. */
export const countStanding = 12;
/** Writing one run of cells. */
export const svgRun = 50;
/** Writing each cell of a run, where cells are vertices. */
export const svgVertex = 12;
/** Noting where one annotation is in one frame. */
export const svgAnnotation = 900;
/** Testing whether one sample of a motion needs a keyframe. */
export const svgSample = 40;
/** Writing one keyframe. */
export const svgKeyframe = 1500;

/** Starting to paint one run of cells. */
export const paintRun = 30;
/** Starting to paint one stretch of a row of pixels. */
export const paintSpan = 9;
/** Painting one pixel. */
export const paintPixel = 1;
/** Painting one pixel at a soft edge. */
export const blendPixel = 3;
/** Starting to copy a row of the grid. */
export const copyRow = 30;
/** Copying one pixel of it. */
export const copyPixel = 0.05;
/** Looking for a shape's stamp among those already made. */
export const findStamp = 1500;
/** Starting to make a stamp. */
export const newStamp = 3000;
/** Testing one piece of a shape against one row. */
export const stampRow = 20;
/** Measuring how much of one pixel a piece covers. */
export const stampPixel = 35;
/** Reading one glyph and fitting it to the pixels. */
export const newGlyph = 12000;
/** Starting to set a line of text. */
export const setLine = 600;
/** Finding the stamp of one letter of a line. */
export const setLetter = 80;
/** Mixing a colour that the palette may lack. */
export const blendColor = 200;
/** Comparing it with one that the palette has. */
export const compareColor = 5;

/** Starting and ending one frame of a GIF. */
export const gifFrame = 8000;
/** Clearing one pixel of a GIF's frame, and comparing it with the frame before. */
export const gifPixel = 0.35;
/** Starting on a stretch of changed pixels, and passing the gap before it. */
export const changedStretch = 25;
/** Compressing one pixel that has changed. */
export const changedPixel = 4;
/** Making one byte of a GIF's codes. */
export const lzwByte = 20;

/** Comparing one pixel of a PNG with the one above. */
export const comparePixel = 0.2;
/** Packing one pixel of a row that differs from the one above. */
export const packPixel = 0.5;
/** Matching and checksumming one byte. */
export const deflateByte = 0.8;
/** Choosing and writing one literal or match. */
export const deflateToken = 50;
/** Making the codes of one block. */
export const deflateBlock = 100_000;

// These are only for estimates. Each is about what several other charges add up to.

/** Finding one live cell of a window. */
export const gatherCell = 30;
/** Making, filling and reading one word of a layer. */
export const layerWord = 14;
/** Painting one callout in a frame of a GIF. */
export const paintCallout = 12_000;
/** Painting both rulers in one. */
export const paintRulers = 30_000;
/** Counting a frame's cells and writing its caption. */
export const counterText = 12_000;
/** Setting aside memory for one pixel of a GIF, and compressing it in the first frame. */
export const firstPixel = 5;
