import type { Analysis } from '../../engine/analysis/analysis.ts';
import { counted, grouped } from '../../engine/base/wording.ts';

export function sentenceOf({ kind, name, period, displacement, settlesAt, population, apgcode }: Analysis): string {
  const cells = counted(population ?? 0, 'cell');
  const when = `generation ${grouped(settlesAt ?? 0)}`;
  const moves = `(${displacement?.x}, ${displacement?.y})`;
  const sentences: Record<string, string> = {
    'still-life': `A still life of ${cells}: it never changes.`,
    oscillator: `An oscillator: it repeats every ${counted(period ?? 0, 'generation')}.`,
    spaceship: `A spaceship: it moves by ${moves} every ${counted(period ?? 0, 'generation')}.`,
    gun: `A gun: it fires every ${counted(period ?? 0, 'generation')}.`,
    rake: `A rake: it moves by ${moves} every ${counted(period ?? 0, 'generation')}, and leaves spaceships.`,
    puffer: `A puffer: it moves by ${moves} every ${counted(period ?? 0, 'generation')}, and leaves a trail.`,
    dies: `Nothing is alive from ${when} on.`,
    settles: `It settles at ${when}, into ${cells}.`,
    undecided: 'It had not settled when the analysis stopped. Some patterns never do.',
  };
  return [name && `${name}.`, sentences[kind], apgcode && apgcode.length < 40 && `Its apgcode is ${apgcode}.`]
    .filter(Boolean)
    .join(' ');
}

/** Enough generations to show the pattern's whole story. */
export function plottedRun({ period, settlesAt }: Analysis, first: number): { gens: string; step: string } {
  const span =
    settlesAt === null ? 300 : Math.max(20, Math.ceil((settlesAt - first) * 1.15), Math.min(1000, (period ?? 0) * 4));
  return { gens: `${first}-${first + span}`, step: String(Math.ceil(span / 2000)) };
}
