import { describe, expect, test } from 'vitest';
import { GameOfLife, toSvg } from '../../engine/index.ts';
import { answerOf, madeUpYear, weeksOf } from '../support/calendar.js';
import { filmOf } from './films.js';
import { errorOf, statesOf, worldOf } from './seed-checks.js';

const YEAR = madeUpYear(0.5);
const ANSWER = answerOf(YEAR);
const ACTIVE = YEAR.filter(([, , level]) => level);
const sorted = (cells) => cells.map(String).sort();
const dayOf = (day) => ({ weeks: [{ contributionDays: [{ contributionLevel: 'NONE', weekday: 0, ...day }] }] });

describe('a calendar as a seed', () => {
  const withoutWeekdays = JSON.stringify(ANSWER, (key, value) => (key === 'weekday' ? undefined : value));

  test.each([
    ['an object', ANSWER],
    ['text', JSON.stringify(ANSWER, null, 2)],
    ['a file from PowerShell', new Uint8Array(Buffer.from(`\ufeff${JSON.stringify(ANSWER)}\r\n`, 'utf16le'))],
    ['the calendar alone', { totalContributions: 9, colors: ['#9be9a8'], weeks: weeksOf(YEAR) }],
    ['the weeks alone', JSON.stringify(weeksOf(YEAR))],
    ['a list of answers', [ANSWER]],
    ['an answer with a warning', { ...ANSWER, errors: [{ message: 'A field is deprecated.' }] }],
    ['numbers in quotes', JSON.stringify(ANSWER).replace(/:(\d)/g, ':"$1"')],
    ['days in order, with no weekdays', withoutWeekdays],
  ])('%s is a torus of weeks by days, with a state for each level', (_, seed) => {
    const { cells, rule, topology } = worldOf(seed);
    expect(sorted(statesOf(cells))).toEqual(sorted(ACTIVE));
    expect(topology).toMatchObject({ edges: 'wrap', width: 53, height: 7 });
    expect(rule.text).toBe('embers');
  });

  test.each(['life', 'brians-brain'])('under %s any level is alive', (rule) => {
    expect(sorted(statesOf(worldOf(ANSWER, { rule }).cells))).toEqual(sorted(ACTIVE.map(([x, y]) => [x, y, 1])));
  });

  test('it is centred on a larger board', () => {
    const { cells } = worldOf(ANSWER, { cols: 57, rows: 9 });
    expect(sorted(statesOf(cells))).toEqual(sorted(ACTIVE.map(([x, y, level]) => [x + 2, y + 1, level])));
  });

  test('cells beside a calendar are still the seed', () => {
    expect(worldOf({ ...ANSWER, points: [[5, 6]] }).list).toEqual([[5, 6]]);
  });

  const endless = {};
  endless.self = endless;
  test.each([
    [{ data: { user: null }, errors: [{ message: 'No such user.' }] }, 'in place of a calendar: No such user.'],
    [{ message: 'Bad credentials', documentation_url: 'https://docs.example' }, 'calendar: Bad credentials'],
    [dayOf({ contributionLevel: undefined, contributionCount: 3 }), 'no "contributionLevel"'],
    [dayOf({ contributionLevel: 'FIFTH' }), 'Week 1 has the level "FIFTH"'],
    [dayOf({ weekday: 7 }), 'weekday "7"'],
    [{ weeks: weeksOf([YEAR[0], YEAR[0]]) }, 'weekday 3 twice'],
    [{ weeks: [...dayOf({}).weeks, null] }, 'Week 2 has no list'],
    [{ last: dayOf({}), next: dayOf({}) }, '2 calendars'],
    [endless, 'no matrix'],
  ])('fault %#', (seed, message) => {
    expect(errorOf(seed)).toMatchObject({ code: 'bad-pattern', message: expect.stringContaining(message) });
  });
});

describe('its default animation', () => {
  test('rests on the graph, plays, and finds its way back', () => {
    const { generations, shots, poster } = filmOf(ANSWER);
    const out = Array.from({ length: 49 }, (_, generation) => generation);
    expect(generations).toEqual([...out, ...out.slice(1, -1).reverse()]);
    expect({ rest: shots[0].seconds, next: shots[1].seconds, poster }).toEqual({ rest: 2.625, next: 0.125, poster: 0 });
  });

  test('options beat what the seed asks for', () => {
    const { generations, shots } = filmOf(ANSWER, { repeat: 'loop', fps: 4, hold: '1,0' });
    expect({ last: generations.at(-1), rest: shots[0].seconds }).toEqual({ last: 48, rest: 1.25 });
    expect(filmOf(ANSWER, { gen: 5 }).shots[0].seconds).toBeLessThan(1);
    expect(toSvg(new GameOfLife(ANSWER))).toBe(toSvg(new GameOfLife(ANSWER), { theme: 'github' }));
    expect(toSvg(new GameOfLife(ANSWER), { theme: 'dark' })).toContain('#39d353');
  });

  test('starts on the graph even if that soon settles into a loop', () => {
    const blinkerAndSpeck = [10, 11, 12, 30].map((week) => `${week},3`);
    const days = YEAR.map(([week, weekday]) => [week, weekday, Number(blinkerAndSpeck.includes(`${week},${weekday}`))]);
    expect(filmOf(answerOf(days), { rule: 'life' }).shots[0]).toMatchObject({ generation: 0, seconds: 2.625 });
  });

  test.each([0.02, 0.1, 0.5, 1])('a year that is %d full stays alive, and takes under 150 KB', (share) => {
    const life = new GameOfLife(answerOf(madeUpYear(share)));
    expect(toSvg(life, { animate: true }).length).toBeLessThan(150_000);
    const before = life.advance(999).toGrid().flat();
    const after = life.advance().toGrid().flat();
    expect(after.filter((state, at) => state !== before[at]).length).toBeGreaterThan(40);
  });
});
