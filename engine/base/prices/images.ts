// What reading a PNG or a JPEG as a seed costs, in the budget's units.

/** Setting up a decoder and its tables, however small the picture. */
export const openImage = 500_000;
/** Finding one chunk of a PNG or one segment of a JPEG. */
export const imageSegment = 600;
/** Adding one pixel to the cells that it covers. */
export const averagePixel = 10;
/** Adding one row of pixels to one cell. */
export const averageRowCell = 8;
/** Deciding whether one cell lives. */
export const sampleCell = 30;
/** Bytes that one cell holds until then. */
export const sampleCellBytes = 8;

/** Checking and unpacking one byte of a PNG file. */
export const pngFileByte = 30;
/** Copying one packed byte that has given nothing yet. */
export const pngWaitingByte = 0.5;
/** Unpacking and unfiltering one byte of a PNG's pixels. */
export const pngPixelByte = 14;
/** Bytes that the unpacker and two rows hold. */
export const pngBytes = 8 * 2 ** 20;

/** Walking and decoding one byte of a JPEG file. */
export const jpegFileByte = 100;
/** Allocating and transforming one block of 8 x 8 samples. */
export const jpegBlock = 2500;
/** Bytes that one block holds. */
export const jpegBlockBytes = 540;
/** Turning one pixel into red, green and blue. */
export const jpegPixel = 25;
/** Starting one scan, whose restart interval can run past the last block. */
export const jpegScan = 200_000;
/** Visiting one block in one scan. */
export const jpegScanBlock = 40;
/** Visiting one more of its coefficients. */
export const jpegScanCoefficient = 5;
