import { analysisOutput } from './analysis.ts';
import { cellsOutput } from './cells.ts';
import { gifOutput } from './gif.ts';
import { jsonOutput } from './json.ts';
import { mcOutput } from './mc.ts';
import type { Output } from './output.ts';
import { plotOutput } from './plot.ts';
import { pngOutput } from './png.ts';
import { rleOutput } from './rle.ts';
import { svgOutput } from './svg.ts';
import { txtOutput } from './txt.ts';

/** Every output, under the name of its route and its command. */
export const OUTPUTS = {
  svg: svgOutput,
  png: pngOutput,
  gif: gifOutput,
  plot: plotOutput,
  json: jsonOutput,
  txt: txtOutput,
  cells: cellsOutput,
  rle: rleOutput,
  mc: mcOutput,
  analysis: analysisOutput,
} as const satisfies Record<string, Output>;

export type OutputName = keyof typeof OUTPUTS;

export function isOutputName(name: string): name is OutputName {
  return Object.hasOwn(OUTPUTS, name);
}
