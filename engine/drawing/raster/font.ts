// A bitmap font, five pixels wide. A glyph is its rows from the top, each a base-32 digit whose highest bit
// is leftmost. Seven rows stand on the baseline, and two more hang below it.

export const GLYPH_WIDTH = 5;
export const GLYPH_ADVANCE = 6;
export const GLYPH_ASCENT = 7;

// From the space to the tilde.
const GLYPHS =
  `0 4444404 aaa aavavaa 4fke5u4 op248j3 cik8lid 448 2488842 8422248 04lel4 044v44 00000c48 000e 00000cc 11248gg
ehjlphe 4c4444e eh1248v eh161he 26aiv22 vgu11he 68guhhe v124888 ehhehhe ehhf12c 00cc0cc 00cc0c48 248g842 00v0v 8421248 eh12404
ehnlnge ehhvhhh uhhuhhu ehggghe uhhhhhu vgguggv vgguggg ehgnhhf hhhvhhh e44444e 72222ic hikokih ggggggv hrllhhh hhpljhh ehhhhhe
uhhuggg ehhhlid uhhukih fgge11u v444444 hhhhhhe hhhhha4 hhhllrh hha4ahh hha4444 v1248gv e88888e gg84211 e22222e 4ah 0000000v
84 00e1fhf gguhhhu 00egghe 11fhhhf 00ehvge 698s888 00fhhhf1e gguhhhh 40c444e 2062222ic ggikoki c44444e 00qllll 00uhhhh 00ehhhe
00uhhhugg 00fhhhf11 00mpggg 00fge1u 88s8896 00hhhhf 00hhha4 00hhlla 00ha4ah 00hhhhf1e 00v248v 2448442 4444444 8442448 008l2`.split(
    /\s/,
  );
const MIDDLE_DOT = '0004';

/** Visits the pixels of a line of text. Accents are dropped, and what the font lacks is a question mark. */
export function forEachTextPixel(text: string, visit: (x: number, y: number) => void): void {
  [...text].forEach((character, index) => {
    const glyph =
      character === '·' ? MIDDLE_DOT : (GLYPHS[character.normalize('NFD').charCodeAt(0) - 32] ?? GLYPHS[31]);
    [...glyph].forEach((digit, y) => {
      const row = Number.parseInt(digit, 32);
      for (let x = 0; x < GLYPH_WIDTH; x++) if ((row << x) & 16) visit(index * GLYPH_ADVANCE + x, y);
    });
  });
}
