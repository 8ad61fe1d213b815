// What drawing costs.

/** Combining a word of one layer with a word of another. */
export const maskWord = 2;
/** Looking at one cell of a layer by itself: to shade it, or to sort it by density. */
export const visitSquare = 3;
/** Counting the neighbours of one cell and applying the rule, for a lesson. */
export const lessonCell = 30;
/** Placing one callout, or one tick of a ruler, in one frame. */
export const placeCallout = 2000;
/** Measuring and wrapping one character of text. */
export const measureCharacter = 120;
