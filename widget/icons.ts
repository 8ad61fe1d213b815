// Paths in an 18 x 18 box.
export const PLAY = 'M5 2l11 7-11 7z';
export const PAUSE = 'M4 2h4v14H4zm6 0h4v14h-4z';
