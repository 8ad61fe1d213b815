// @COLORS: a state and its red, green and blue; or two colours, between which the live states are spread.
import { mistakeAt, numberIn, type Section, wordsOf } from './rule-lines.ts';

function hexOf(channels: readonly number[]): string {
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

export function readColors({ lines }: Section, states: number): (string | undefined)[] {
  const colors = new Array<string | undefined>(states).fill(undefined);
  for (const line of lines) {
    // What follows the numbers is a remark.
    const words = wordsOf({ ...line, text: /^[\d\s,]*/.exec(line.text)?.[0] ?? '' });
    const channels = (from: number): number[] =>
      words.slice(from, from + 3).map((word) => numberIn(word, 0, 255, 'Red, green or blue'));
    if (words.length >= 6) {
      const first = channels(0);
      const last = channels(3);
      for (let state = 1; state < states; state++) {
        const share = (state - 1) / Math.max(1, states - 2);
        colors[state] = hexOf(first.map((channel, at) => Math.round(channel + (last[at] - channel) * share)));
      }
    } else if (words.length >= 4) {
      const state = Number(words[0].text);
      if (state < states) colors[state] = hexOf(channels(1));
    } else if (words.length) {
      throw mistakeAt(line, 'A colour is a state, then its red, green and blue, like 1 255 128 0.');
    }
  }
  return colors;
}
