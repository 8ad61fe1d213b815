// The OpenAPI document, made at build time from the tables that the routes themselves run on.
import { OVERLAYS, SHAPES, THEME_NAMES } from '../engine/options/look-options.ts';
import { FIELDS } from '../engine/options/output-options.ts';
import { EDGES } from '../engine/options/seed-options.ts';
import type { OptionName } from '../engine/options/table.ts';
import { ANSWERS, type Answer } from '../engine/outputs/index.ts';

type Schema = Readonly<Record<string, unknown>>;

const text = (description: string, more: Schema = {}): Schema => ({ type: 'string', description, ...more });
const whole = (description: string, minimum = 1): Schema => ({ type: 'integer', minimum, description });
const object = (properties: Schema): Schema => ({ type: 'object', properties });
const listOf = (items: Schema): Schema => ({ type: 'array', items });
const orNull = (schema: Schema): Schema => ({ ...schema, type: [schema.type, 'null'] });
const named = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });
const [INTEGER, STRING] = [{ type: 'integer' }, { type: 'string' }];
const COLOR = 'A CSS colour name, hex with or without #, or transparent.';

const SEED = text('A catalogue name, random:text, a drawn grid, RLE, an apgcode, a matrix, a cell list or a file.', {
  examples: ['glider'],
});
const OPTIONS: Readonly<Record<OptionName, Schema>> = {
  rule: text('A B/S rule without B0, or its name.', { examples: ['B36/S23'] }),
  edges: text('What lies beyond the pattern.', { enum: EDGES }),
  cols: whole("The board's width; on the infinite plane, the window's."),
  rows: whole("The board's height; on the infinite plane, the window's."),
  density: { type: 'number', minimum: 0, maximum: 1, description: "The share of a soup's cells that live." },
  gen: text('The generation, from 0 to 10^15: 5, 1e9 or 2^30.', { type: ['integer', 'string'], examples: [5] }),
  gens: text('A run of generations, ends included. Not with gen.', { examples: ['0-3'] }),
  step: whole('Generations from one frame to the next.'),
  fields: text(`The keys to return, with commas between: ${FIELDS.join(', ')}.`, { examples: ['population'] }),
  view: text('The window, exactly: x,y,width,height in cells.', { examples: ['-2,-2,48,32'] }),
  pad: whole('Empty cells around a fitted window.', 0),
  cell: whole('Pixels per cell.'),
  width: whole("The picture's width in pixels."),
  height: whole("The picture's height in pixels."),
  animate: { type: 'boolean', description: 'Loops through gens; without gens, finds a seamless loop.' },
  fps: { type: 'number', minimum: 0.1, maximum: 1000, description: 'Frames a second.' },
  theme: text('Colours and shapes that go together.', { enum: THEME_NAMES }),
  color: text(`Of live cells. ${COLOR}`, { examples: ['teal'] }),
  bg: text(`Of the ground. ${COLOR}`, { examples: ['transparent'] }),
  shape: text('Of live cells.', { enum: SHAPES }),
  show: text(`What else to draw, with commas between: ${OVERLAYS.join(', ')}.`, { examples: ['grid,caption'] }),
  label: text('The accessible name.', { maxLength: 1000, examples: ['A glider'] }),
};

const SCHEMAS = {
  Frame: object({
    generation: INTEGER,
    rule: STRING,
    edges: STRING,
    cols: INTEGER,
    rows: INTEGER,
    population: { type: 'number' },
    exactPopulation: text('Present when population is beyond 2^53 - 1, and so rounded.'),
    bounds: orNull(object({ x: INTEGER, y: INTEGER, width: INTEGER, height: INTEGER })),
    cells: listOf(listOf(INTEGER)),
    grid: listOf(listOf(INTEGER)),
    seed: STRING,
  }),
  Analysis: object({
    kind: { enum: ['still-life', 'oscillator', 'spaceship', 'dies', 'settles', 'undecided'] },
    period: orNull(INTEGER),
    displacement: orNull(object({ x: INTEGER, y: INTEGER })),
    settlesAt: orNull(INTEGER),
    population: orNull(INTEGER),
    apgcode: orNull(STRING),
    name: orNull(STRING),
    census: orNull(listOf(object({ apgcode: STRING, name: orNull(STRING), count: INTEGER }))),
  }),
  Problem: object({
    title: STRING,
    status: INTEGER,
    detail: STRING,
    code: STRING,
    option: STRING,
    line: INTEGER,
    column: INTEGER,
  }),
};
const RESULTS: Readonly<Record<string, Schema>> = {
  '/json': { anyOf: [named('Frame'), object({ frames: listOf(named('Frame')) })] },
  '/analysis': named('Analysis'),
};

function operation(
  path: string,
  summary: string,
  type: string,
  schema: Schema = {},
  parameters: Schema[] = [],
): Schema {
  const isPicture = type.startsWith('image/');
  return {
    operationId: path.replace(/\W/g, '') || 'playground',
    summary,
    parameters,
    responses: {
      200: { description: summary, content: { [type.split(';')[0]]: { schema } } },
      '4XX': {
        description: isPicture ? 'The message, drawn.' : 'What is wrong, and what to try.',
        headers: { 'Life-Error': { description: "The error's code.", schema: STRING } },
        content: isPicture ? { [type]: {} } : { 'application/problem+json': { schema: named('Problem') } },
      },
    },
  };
}

function parameter(name: string, { description, ...schema }: Schema, required = false): Schema {
  return { name, in: 'query', required, description, schema };
}

function answerPath(path: string, { summary, type, options }: Answer): Schema {
  const parameters = options.map((name) => parameter(name, OPTIONS[name]));
  const get = operation(path, summary, type, RESULTS[path], [parameter('seed', SEED, true), ...parameters]);
  const optionsBody = object({
    seed: { description: SEED.description },
    ...Object.fromEntries(options.map((name) => [name, OPTIONS[name]])),
  });
  const content = { '*/*': { schema: SEED }, 'application/json': { schema: optionsBody } };
  const requestBody = { description: 'The seed, gzipped or not; or a JSON object of options.', content };
  return { get, post: { ...get, operationId: `${get.operationId}ByPost`, parameters, requestBody } };
}

export function openApiDocument(version: string): Schema {
  const simple = (...args: Parameters<typeof operation>): [string, Schema] => [args[0], { get: operation(...args) }];
  const entry = object({ id: STRING, name: STRING, kind: STRING, seed: STRING });
  const oembedParameters = [
    parameter('url', text('A link to the playground or to /embed.'), true),
    parameter('format', text("The answer's format.", { enum: ['json', 'xml'] })),
    parameter('maxwidth', whole('In pixels.')),
    parameter('maxheight', whole('In pixels.')),
  ];
  return {
    openapi: '3.1.0',
    info: { title: 'Game of Life', version, license: { name: 'MIT', identifier: 'MIT' } },
    // Relative, so that it holds wherever the app is mounted.
    servers: [{ url: '.' }],
    paths: Object.fromEntries([
      ...Object.entries(ANSWERS).map(([path, answer]) => [path, answerPath(path, answer)]),
      simple('/patterns', 'The catalogue', 'application/json', object({ patterns: listOf(entry) })),
      simple('/', "The playground. It takes the element's attributes.", 'text/html'),
      simple('/embed', "A bare board for an iframe. It takes the element's attributes.", 'text/html'),
      simple('/oembed', 'oEmbed for the playground and /embed', 'application/json', {}, oembedParameters),
      simple('/widget.js', 'The element, as an ES module', 'text/javascript'),
      simple('/openapi.json', 'This document', 'application/json'),
      simple(
        '/health',
        'Whether the service is up',
        'application/json',
        object({ ok: { type: 'boolean' }, version: STRING }),
      ),
    ]),
    components: { schemas: SCHEMAS },
  };
}
