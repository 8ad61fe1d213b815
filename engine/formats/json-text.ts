import * as PRICES from '../base/prices/formats.ts';
import type { ReadContext } from './pattern.ts';
import { syntaxError } from './syntax.ts';

/** JSON, allowing the trailing commas of source code. */
export function parseJson(text: string, { budget }: Pick<ReadContext, 'budget'>): unknown {
  budget.hold(text.length * PRICES.jsonCharacterBytes);
  budget.spend(text.length * PRICES.jsonCharacter);
  try {
    return JSON.parse(
      text.replace(/"(?:[^"\\]|\\.)*"?|,(?=\s{0,200}[\]}])/g, (match) => (match === ',' ? ' ' : match)),
    );
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    throw syntaxError(
      text,
      Number(position ?? 0),
      'this is not valid JSON. Keys take double quotes, as in {"cells":[[1,0]]}.',
    );
  }
}
