import { ORIGIN, rect } from '../base/geometry.ts';
import type { Scene, Text } from './scene.ts';
import { styleOf } from './style.ts';

const WIDTH = 600;
const MARGIN = 18;
const LINE_HEIGHT = 24;
const LINE_CHARACTERS = 47;
const MOST_LINES = 12;

/** A message as a picture, so that it shows where only an image can. */
export function sceneOfError(code: string, message: string): Scene {
  const wrapped =
    message.match(new RegExp(`\\S.{0,${LINE_CHARACTERS - 1}}(?=\\s|$)|\\S{${LINE_CHARACTERS}}`, 'g')) ?? [];
  const lines = [`Game of Life: ${code}`, ...wrapped.slice(0, MOST_LINES)];
  const texts = lines.map((text, index): Text => {
    const y = MARGIN + 16 + index * LINE_HEIGHT + (index ? 6 : 0);
    return { text, x: MARGIN, y, size: 19, isCentred: false, paint: index ? 'cell' : 'dying' };
  });
  return {
    width: WIDTH,
    height: 2 * MARGIN + lines.length * LINE_HEIGHT + 2,
    cell: 1,
    label: message,
    style: styleOf({ bg: '#fff5f3' }),
    forEachPanel: (draw) => draw({ box: rect(0, 0, 0, 0), shift: ORIGIN, hasGrid: false, layers: [], texts }),
  };
}
