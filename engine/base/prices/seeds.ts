// What making a seed's cells costs, in the budget's units.

/** Finding out what kind of seed a text is, however short. */
export const openSeed = 2000;
/** Drawing one cell of a soup. */
export const soupCell = 5;
/** Finding the cell that one cell of a symmetric soup copies, for each move that leaves the soup the same. */
export const symmetricCell = 12;
/** Normalising and hashing one character of a soup's text. */
export const soupCharacter = 40;
/** Each pair of combining marks in one run, which normalising compares to sort them. */
export const combiningMarkPair = 2;
/** Turning or flipping one live cell. */
export const turnCell = 60;
/** Parsing and placing one part of a layout, beyond reading its cells. */
export const layoutPart = 10_000;
/** Bytes that one part of a layout holds, beyond its cells. */
export const layoutPartBytes = 1500;
/** Drawing one character of a text seed. */
export const textCharacter = 1500;
/** Decoding one character of a named seed's share form. */
export const namedSeedCharacter = 100;
