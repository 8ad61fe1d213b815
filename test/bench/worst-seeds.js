// Large seeds for the worst requests, shaped like the files that people keep and like those that nobody should.

const MOST_BODY_BYTES = 4 * 2 ** 20;

/** `unit` over and over after `start`, up to `bytes`. */
export const filled = (unit, start = '', bytes = MOST_BODY_BYTES) =>
  start + unit.repeat(Math.floor((bytes - start.length) / unit.length));

const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));

/** 362,000 cells, unevenly spaced along 19 million of diagonal. */
export function gliderTape() {
  let x = 0;
  const gliders = listOf(72_400, (index) => {
    const gap = 20 + ((index * index) % 487);
    x += gap;
    return `${x}bbo$${x}b2bo$${x}b3o${gap - 2}$`;
  });
  return gliders.join('');
}

/** Like a glider synthesis: a grid of stages, in each of which a glider is about to hit a still life. */
export function synthesis(across, down, rule = 'B3/S23') {
  const band = (row) => {
    const gaps = listOf(across, (column) => 40 + ((column * column + row * 7) % 53));
    const lines = (shape) => shape.map((line) => gaps.map((gap) => `${line}${gap}b`).join('')).join('$');
    const glider = lines(['bo6b', '2bo5b', '3o5b']);
    const target = lines([`${4 + (row % 2)}b2o${2 - (row % 2)}b`, '4bo2bo', '5b2ob']);
    return `${glider}${2 + (row % 5)}$${target}60$`;
  };
  return `x = 0, y = 0, rule = ${rule}\n${listOf(down, band).join('\n')}!`;
}

/** Like a collection of oscillators: it repeats, but only as a whole. */
export function oscillators(across, down) {
  const shapes = [
    ['10o', '10b'],
    ['3o7b', '10b'],
    ['b3o6b', '3o7b'],
  ];
  const line = (row, at) => listOf(across, (column) => `${shapes[(column * column + row) % 3][at]}13b`).join('');
  return `x = 0, y = 0\n${listOf(down, (row) => `${line(row, 0)}$${line(row, 1)}14$`).join('\n')}!`;
}

export const layout = (parts, modifiers = '', seed = 'gosper-gun') =>
  listOf(parts, (index) => `${seed}@${(index % 20) * 60},${Math.floor(index / 20) * 40}${modifiers}`).join(';');

export const callouts = (count, modifiers = '') =>
  listOf(count, (index) =>
    index % 2
      ? `arrow@0,${index},200,${200 - index}${modifiers}:Arrow ${index}`
      : `text@${index},${index}${modifiers}:${'Wide words '.repeat(4)}`,
  ).join(';');

export const tour = (stops, generationsApart) =>
  listOf(
    stops,
    (index) => `${index * generationsApart}@0,0,${index % 2 ? '2000,1500' : '20,15'},secs2:Stop ${index}`,
  ).join(';');

/** A glider whose script has as many labels and waypoints as a body can hold. */
export const longScript = () =>
  `${filled('LABEL 1 1 8 "a" PAUSE 1 X 1 STARS\n', 'x = 3, y = 3\nbo$2bo$3o!\n[[ ', 4e6)} ]]`;

/** A rule table whose free variables and symmetry make each line stand for a great many. */
export function explosiveTable(states, lines) {
  const names = [...'abcdefgh'];
  const some = (at) => listOf(states, (state) => state).filter((state) => (state * (at + 3)) % 7 < 4);
  const variables = names.map((name, at) => `var ${name}={${some(at)}}`);
  const transition = (line) => [line % states, (line * 5) % states, ...names.slice(1), (line * 11 + 1) % states].join();
  const header = ['@RULE Wide', '@TABLE', `n_states:${states}`, 'neighborhood:Moore', 'symmetries:permute'];
  return ['x = 3, y = 1, rule = Wide', 'ABA!', ...header, ...variables, ...listOf(lines, transition)].join('\n');
}
