import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LifeError } from '../../engine/base/errors.ts';
import { rect } from '../../engine/base/geometry.ts';
import { COMMANDS } from '../../engine/figure/script/commands.ts';
import { withScript } from '../../engine/figure/script/index.ts';
import { ask, free, gameOf, timelineOf } from './films.js';

/** A glider in a box of 4 x 4, so that its centre is at (2, 2). */
const fileWith = (script) => `#N Glider\nx = 4, y = 4, rule = B3/S23\nbo$2bo$3o!\n${script}\n`;

function read(commands, given = {}, medium = 'animation') {
  const { game, options } = gameOf(fileWith(`#C [[ ${commands} ]]`), given);
  return withScript(game.world, options, medium, free);
}

describe('a LifeViewer script', () => {
  test.each([
    ['ZOOM 16 WIDTH 320 HEIGHT 160', { view: rect(-8, -3, 20, 10), cell: 16, width: 320, height: 160 }],
    ['Z -2 X 100 Y -10 WIDTH 100 HEIGHT 100', { view: rect(2, -108, 200, 200), cell: undefined }],
    ['ZOOM 16 AUTOFIT', { view: undefined }],
    ['GPS 5 STEP 2 LOOP 12', { fps: 5, step: 2, gens: { first: 0, last: 11 }, repeat: 'loop', paused: true }],
    ['AUTOSTART STARTFROM 7 STOP 20', { fps: 60, gens: { first: 7, last: 20 }, repeat: 'once', paused: false }],
    ['STARTFROM 7 LOOP 9 LOOP OFF AUTOSTART AUTOSTART OFF', { gen: 7, paused: true }],
    ['LOOP 6000', { step: 24, fps: 2.5 }],
    ['TRACKLOOP 4 1/4 0.25', { gens: { first: 0, last: 3 }, drift: { displacement: { x: 1, y: 1 }, period: 4 } }],
    ['THEME Book GRID GRIDMAJOR 5 NOGUI', { color: '#000000', bg: '#ffffff', show: ['grid'], controls: false }],
    ['THEME 1 GRID GRID OFF', { color: '#00ffff', bg: '#000000', show: ['none'], controls: true }],
    [
      'COLOR BACKGROUND #f8f8f8 COLOUR ALIVE 0 0 128 COLOR ALIVERAMP Red COLOR DEAD Pink COLOR GRID 1 2 3',
      { bg: '#f8f8f8', color: '#000080', show: ['history'], scriptColors: { history: '#ffc0cb', grid: '#010203' } },
    ],
  ])('%s', (commands, expected) => {
    expect(read(commands)).toMatchObject({ options: expected, ignored: [] });
  });

  test('places annotations from the top-left, with the settings made before each', () => {
    const { callouts } = read(
      'ZOOM 8 COLOR LABEL Red LABELSIZE 20 LABELT 5 9 2 LABEL 1 6 16 FIXED "a ]] b\\nc" ARROWALPHA 0.5 ARROW 0 0 3.5 3 8 ARROWSIZE 3 0 ARROW 0 0 1 1 8 POLYLINE 0 0 5 0 5 5 8',
    ).options;
    expect(callouts).toMatchObject([
      {
        kind: 'text',
        at: { x: 1, y: 6 },
        text: 'a ]] b\nc',
        color: '#ff0000',
        size: 11,
        gens: { first: 5, last: 9 },
        cellSizes: { least: 4, most: 64 },
      },
      { kind: 'arrow', to: { x: 3.5, y: 3 }, opacity: 0.5 },
      { kind: 'line', lineWidth: 3 },
      { kind: 'line', from: { x: 0, y: 0 }, to: { x: 5, y: 0 } },
      { kind: 'line', from: { x: 5, y: 0 }, to: { x: 5, y: 5 } },
    ]);
  });

  test('reaches each waypoint at its generation, with its caption on the way', () => {
    const script = 'ZOOM 24 GPS 10 PAUSE 2 "Wait" T 40 X 10 Y 10 "Go" PAUSE 1 ZOOM 48 "Closer" T 60 GPS 20 LOOP 81';
    const timeline = timelineOf(read(script).options);
    expect([1, 4, 6.5, 7.5].map((seconds) => timeline.at(seconds))).toMatchObject([
      { generation: 0, caption: 'Wait', camera: rect(-8, -8, 20, 20) },
      { generation: 20, caption: 'Go' },
      { generation: 40, caption: 'Closer' },
      { generation: 50, caption: undefined, camera: rect(7, 7, 10, 10) },
    ]);
    expect(timeline.seconds).toBeCloseTo(9.1);
  });

  test('with no end goes on for ever on a board, ends in an animation, and is its start in a still', () => {
    const optionsFor = (medium) => read('TRACK 1/4 1/4 ZOOM 8', {}, medium).options;
    expect(timelineOf(optionsFor('live')).at(1000)).toMatchObject({ generation: 60_000, camera: { x: 14_972 } });
    expect(optionsFor('animation').gens.last).toBeLessThan(1000);
    expect([optionsFor('still').gens, optionsFor('still').tour]).toEqual([undefined, undefined]);
  });

  test('keeps the cells fitted from an AUTOFIT until the camera is aimed again', () => {
    const { game } = gameOf(fileWith('[[ ZOOM 8 T 400 AUTOFIT T 800 T 900 X 0 ]]'));
    const boxAt = (generation) => game.fork(free, generation).cells(free).bounds(free);
    const { tour } = withScript(game.world, {}, 'animation', free, boxAt).options;
    expect(tour.map(({ window }) => window.x + window.width / 2)).toEqual([2, 101.5, 201.5, 2]);
  });

  test('keeps its first theme, unless one is given', () => {
    expect(read('THEME Fire T 9 THEME Day')).toMatchObject({ options: { color: '#ff9000' }, ignored: ['THEME'] });
    expect(read('THEME Fire', { theme: 'paper' }).options.color).toBeUndefined();
  });

  test('has a panel in a still for each caption', () => {
    expect(read('T 10 "One" T 20 T 30 "Two"', {}, 'still').options.tour).toMatchObject([
      { generation: 10, caption: 'One' },
      { generation: 30, caption: 'Two' },
    ]);
  });

  test('gives way to explicit options', () => {
    const script = 'ZOOM 16 GPS 5 THEME 1 T 10 X 5 LOOP 20';
    expect(read(script, { fps: 2, theme: 'paper', gens: '3-4' }).options).toMatchObject({
      fps: 2,
      theme: 'paper',
      gens: { first: 3, last: 4 },
    });
    const timeline = timelineOf(read(script, { gen: 4, view: '0,0,9,9' }).options);
    expect([0, 2].map((seconds) => timeline.at(seconds))).toMatchObject([
      { generation: 4, camera: rect(0, 0, 9, 9) },
      { generation: 14, camera: rect(0, 0, 9, 9) },
    ]);
  });

  test('skips other commands with their arguments, and names each once', () => {
    const { options, ignored } = read(
      'STARS TITLE "Hi" LINEAR X 5 LABELANGLE 30 FIXED STARS ZOOM 48 POI ZOOM 2 X 9 "There" GPS fast',
    );
    expect(ignored).toEqual(['STARS', 'TITLE', 'LINEAR', 'LABELANGLE', 'POI', 'GPS']);
    expect([options.view, options.tour]).toEqual([rect(-3, -3, 10, 10), undefined]);
  });

  test('may span lines, with or without #C, and is not a wiki link', () => {
    const optionsOf = (script) => withScript(gameOf(fileWith(script)).game.world, {}, 'animation', free).options;
    expect(optionsOf('#C [[ GPS\r\n#C 5 ]] LOOP 3\r\n[[\nSTEP 2]]')).toMatchObject({ fps: 5, step: 2, gen: undefined });
    expect(optionsOf('#C See [[P67 hassler]] and [[51P384]].')).toEqual({});
  });

  test('is obeyed only on request', async () => {
    const seed = fileWith('[[ ZOOM 16 LABEL 1 6 16 "Off <it> goes" ]]');
    expect(String(await ask('svg', { seed }))).not.toContain('goes');
    expect(String(await ask('svg', { seed, script: '' }))).toMatch(/Off &(lt|#60);it/);
  });

  test('of any words gives a picture or a clear refusal', async () => {
    const number = fc.constantFrom(
      '0',
      '1',
      '-1',
      '3',
      '0.5',
      '1/0',
      '-1/4',
      '40',
      '5000',
      '1e15',
      '-1e15',
      'OFF',
      '"Hi"',
    );
    const command = fc.tuple(
      fc.constantFrom(...Object.keys(COMMANDS), 'POI', '"', ']] [['),
      fc.array(number, { maxLength: 5 }),
    );
    let drawn = 0;
    const answers = async (commands, animate) => {
      const seed = fileWith(`[[ ${commands.flat(2).join(' ')} ]]`);
      const picture = await ask('svg', { seed, script: '', animate }, 3e7).catch((error) => {
        if (!(error instanceof LifeError)) throw error;
      });
      if (picture) drawn++;
      expect(String(picture)).not.toMatch(/NaN|Infinity/);
    };
    await fc.assert(fc.asyncProperty(fc.array(command, { maxLength: 8 }), fc.boolean(), answers), {
      seed: 1970,
      numRuns: 200,
    });
    expect(drawn).toBeGreaterThan(180);
  });
});
