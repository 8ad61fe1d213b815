// What reading and writing files costs, in the budget's units. Names that end in Bytes are memory.

/** Tidying one character of a seed, looking for its format, and reading it as RLE. */
export const character = 25;
/** Cutting one line out of a text. */
export const line = 250;
/** Reading one comment line. */
export const comment = 400;
/** What a kept comment holds, beyond its characters. */
export const commentBytes = 100;
