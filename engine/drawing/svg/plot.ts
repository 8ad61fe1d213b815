import type { Size } from '../../base/geometry.ts';
import { grouped } from '../../base/wording.ts';
import { CHARACTER_WIDTH } from '../scene.ts';
import type { Style } from '../style.ts';
import { FONT, nameFor, openSvg, short } from './svg-parts.ts';

export interface Series {
  readonly first: number;
  readonly step: number;
  readonly populations: readonly number[];
}

const TEXT_SIZE = 12;
const [TOP, RIGHT, BOTTOM] = [44, 24, 44];

/** 1, 2 or 5 times a power of ten, whole, that cuts `span` into at most `most` parts. */
function tickStep(span: number, most: number): number {
  const rough = Math.max(1, span / Math.max(1, most));
  const power = Number(`1e${Math.floor(Math.log10(rough))}`);
  return power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
}

function numberText(value: number): string {
  const brief = value.toExponential(3).replace(/\.?0*e\+/, 'e');
  return value >= 1e7 && (value >= 2 ** 53 || Number(brief) === value) ? brief : grouped(Math.round(value));
}

/** The indices worth drawing: where several share a pixel column, the lowest and the highest. */
function visiblePoints(populations: readonly number[], columns: number): number[] {
  const perColumn = Math.ceil(populations.length / Math.max(1, columns));
  const kept = new Set([0]);
  for (let start = 0; start < populations.length; start += perColumn) {
    const part = populations.slice(start, start + perColumn);
    const extremes = [part.indexOf(Math.min(...part)), part.indexOf(Math.max(...part))];
    for (const offset of extremes.sort((a, b) => a - b)) kept.add(start + offset);
  }
  return [...kept.add(populations.length - 1)];
}

export function peakOf({ first, step, populations }: Series): { generation: number; population: number } {
  const population = Math.max(...populations);
  return { generation: first + populations.indexOf(population) * step, population };
}

/** A chart of population against generation, with its peak marked. */
export function encodePlot(series: Series, size: Size, style: Style, label: string): string {
  const { first, step, populations } = series;
  const { cell, grid, ink, ground } = style.colors;
  const peak = peakOf(series);
  const span = Math.max(1, (populations.length - 1) * step);
  const bottom = size.height - BOTTOM;
  const yStep = tickStep(peak.population, Math.floor((bottom - TOP) / 40));
  const yTicks = Array.from(
    { length: Math.max(1, Math.ceil(peak.population / yStep)) + 1 },
    (_, index) => index * yStep,
  );
  const widthOf = (text: string): number => text.length * TEXT_SIZE * CHARACTER_WIDTH;
  const left = Math.round(20 + Math.max(...yTicks.map((tick) => widthOf(numberText(tick)))));
  const right = Math.max(left + 1, size.width - RIGHT);
  const xOf = (generation: number): number => left + ((generation - first) / span) * (right - left);
  const yOf = (population: number): number => bottom - (population / yTicks[yTicks.length - 1]) * (bottom - TOP);
  const text = (content: string, x: number, y: number, anchor: 'start' | 'middle' | 'end', more = ''): string =>
    `<text x="${short(x, 1)}" y="${short(y, 1)}" text-anchor="${anchor}"${more}>${content}</text>`;
  const within = (content: string, x: number): number =>
    Math.max(widthOf(content) / 2 + 4, Math.min(x, size.width - widthOf(content) / 2 - 4));

  const xStep = tickStep(span, Math.floor((right - left) / (widthOf(grouped(first + span)) + 36)));
  const xTicks: number[] = [];
  for (let tick = Math.ceil(first / xStep) * xStep; tick <= first + span; tick += xStep) xTicks.push(tick);
  const rules = yTicks.map((tick) => `M${left} ${Math.round(yOf(tick)) + 0.5}H${right}`).join('');
  const axis = `M${left} ${bottom + 0.5}H${right}${xTicks.map((tick) => `M${Math.round(xOf(tick)) + 0.5} ${bottom}v5`).join('')}`;
  const labels = [
    ...yTicks.map((tick) => text(numberText(tick), left - 8, yOf(tick) + 4, 'end')),
    ...xTicks.map((tick) => text(numberText(tick), within(numberText(tick), xOf(tick)), bottom + 19, 'middle')),
    text('Population', 12, 18, 'start'),
    text('Generation', (left + right) / 2, size.height - 8, 'middle'),
  ];
  const line = visiblePoints(populations, right - left)
    .map((index) => `${short(xOf(first + index * step), 1)} ${short(yOf(populations[index]), 1)}`)
    .join(' ');
  const [peakX, peakY] = [xOf(peak.generation), yOf(peak.population)];
  const peakText = `Peak: ${numberText(peak.population)} at generation ${numberText(peak.generation)}`;
  // Anchored away from the nearer edge, so that it fits whatever the font.
  const reach = widthOf(peakText) * 0.65;
  const anchor = peakX + reach > size.width ? 'end' : peakX - reach < left ? 'start' : 'middle';
  const labelX = { start: left + 2, middle: peakX, end: size.width - 8 }[anchor];
  const name = nameFor(cell, ground, style.darkColors?.cell);
  return (
    `${openSvg(size, label, style, name)}<g fill="none"><path d="${rules}" stroke="${grid}"/><path d="${axis}" stroke="${ink}"/></g>` +
    `<path d="M${line}" fill="none" stroke="${cell}" stroke-width="1.5" stroke-linejoin="round"/>` +
    `<circle cx="${short(peakX, 1)}" cy="${short(peakY, 1)}" r="4" fill="${style.colors.dying}" stroke="${ground}" stroke-width="1.5"/>` +
    `<g ${FONT} font-size="${TEXT_SIZE}" fill="${ink}">${labels.join('')}` +
    `${text(peakText, labelX, peakY - 10, anchor, ` font-weight="600" fill="${style.colors.dying}"`)}</g></svg>`
  );
}
