// RLE that has nothing to forgive.
export { readCleanRle as read } from '../../engine/entries/widget.ts';
