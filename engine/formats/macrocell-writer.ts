import type { Budget } from '../base/budget.ts';
import type { ByteWriter } from '../base/byte-writer.ts';
import type { Cells } from '../cells/cells.ts';
import { LEAF_LEVEL, leafRow } from '../cells/quadtree.ts';
import { toQuadtree } from '../cells/tree-builder.ts';
import { writeCredits } from './credits.ts';
import { gollyRule, inGollyCoordinates, type Setting } from './golly.ts';

function squareText(words: Int32Array, leaf: number, quadrant: number): string {
  let [text, blankRows] = ['', ''];
  for (let row = 0; row < 8; row++) {
    let bits = (leafRow(words, leaf, row + (quadrant >> 1) * 8) >> ((quadrant & 1) * 8)) & 0xff;
    if (!bits) {
      blankRows += '$';
      continue;
    }
    for (text += blankRows, blankRows = ''; bits; bits >>= 1) text += bits & 1 ? '*' : '.';
    text += '$';
  }
  return text;
}

export function writeMacrocell(setting: Setting, cells: Cells, out: ByteWriter, budget: Budget): void {
  const { words, root, level: rootLevel } = toQuadtree(inGollyCoordinates(setting, cells, budget), budget);
  out.text(`[M2] (game-of-life-edge)\n#R ${gollyRule(setting)}\n${writeCredits(setting.credits)}`);
  const numbers = new Map<string, number>();
  const numberOf = (line: string): number => {
    budget.spend(1200);
    let number = line ? numbers.get(line) : 0;
    if (number === undefined) {
      budget.hold(line.length + 80);
      out.text(`${line}\n`);
      number = numbers.size + 1;
      numbers.set(line, number);
    }
    return number;
  };
  const written = new Int32Array(words.length / 4);
  const write = (node: number, level: number): number => {
    if (!node || written[node >> 2]) return written[node >> 2];
    const children = [0, 1, 2, 3].map((quadrant) =>
      level === LEAF_LEVEL ? numberOf(squareText(words, node, quadrant)) : write(words[node + quadrant], level - 1),
    );
    written[node >> 2] = numberOf(`${level} ${children.join(' ')}`);
    return written[node >> 2];
  };
  write(root, rootLevel);
}
