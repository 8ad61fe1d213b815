// The OpenAPI document, made from the tables that the routes themselves run on. It lists what a
// program calls, and so not the pages and the scripts.
import { about } from '#options';
import { MEDIA_TYPES, OPTIONS, type OptionSpec, OUTPUTS, type Output } from '../engine/entries/worker.ts';
import { listOf, named, object, RESULTS, record, SCHEMAS, type Schema, STRING, text } from './openapi-schemas.ts';

const SPECS: Readonly<Record<string, OptionSpec>> = OPTIONS;
const SEED = text(
  'A catalogue name, random:text, a drawn grid, RLE, an apgcode, a matrix, a cell list, a layout or a file.',
  { examples: ['glider'] },
);
const PIXELS = { type: 'integer', minimum: 1, description: 'In pixels.' };

interface Operation {
  readonly summary: string;
  readonly mediaType: string;
  readonly result?: Schema;
  readonly parameters?: readonly Schema[];
}

function exampleOf(example: string, type: unknown): unknown {
  if (type === 'array') return example.split(',');
  return type === 'integer' || type === 'number' ? Number(example) : example;
}

function schemaOf(name: string): Schema {
  const { parse, default: fallback } = SPECS[name];
  const { description, example } = about[name];
  const schema = parse.schema ?? STRING;
  return { ...schema, description, default: fallback, ...(example && { examples: [exampleOf(example, schema.type)] }) };
}

function parameter(name: string, { description, ...schema }: Schema, required = false): Schema {
  // Lists are written with commas. Repeated keys, which some clients send regardless, are read too.
  return { name, in: 'query', required, description, schema, ...(schema.type === 'array' && { explode: false }) };
}

function parametersOf(names: readonly string[], required: readonly string[] = []): Schema[] {
  return names.map((name) => parameter(name, schemaOf(name), required.includes(name)));
}

function operation(path: string, { summary, mediaType, result, parameters = [] }: Operation): Schema {
  const isText = mediaType === MEDIA_TYPES.text || mediaType === MEDIA_TYPES.svg;
  const isPicture = mediaType.startsWith('image/');
  return {
    operationId: path.replace(/\W/g, ''),
    summary,
    parameters,
    responses: {
      200: {
        description: summary,
        content: { [mediaType.split(';')[0]]: { schema: result ?? (isText ? STRING : {}) } },
      },
      '4XX': {
        description: isPicture
          ? "The message, drawn. An image's request gets it with status 200."
          : 'What is wrong, and what to try.',
        headers: { 'Life-Error': { description: "The error's code.", schema: STRING } },
        content: isPicture ? { [mediaType]: {} } : { 'application/problem+json': { schema: named('Problem') } },
      },
    },
  };
}

function outputPath(name: string, { summary, mediaType, options, required }: Output): Schema {
  // A POST may have any of them in its body instead.
  const parameters = parametersOf(options);
  const withSeed = [parameter('seed', SEED, true), ...parametersOf(options, required)];
  const get = operation(name, { summary, mediaType, result: RESULTS[name], parameters: withSeed });
  const optionsBody = object({
    seed: { description: SEED.description },
    ...Object.fromEntries(options.map((option) => [option, schemaOf(option)])),
  });
  const content = { '*/*': { schema: SEED }, 'application/json': { schema: optionsBody } };
  const requestBody = { description: 'The seed, gzipped or not; or a JSON object of options.', content };
  return { get, post: { ...get, operationId: `${get.operationId}ByPost`, parameters, requestBody } };
}

const READ_ONLY: Readonly<Record<string, Operation>> = {
  '/patterns': {
    summary: 'The catalogue',
    mediaType: MEDIA_TYPES.json,
    result: record({ patterns: listOf(record({ id: STRING, name: STRING, kind: STRING, seed: STRING })) }),
  },
  '/oembed': {
    summary: 'oEmbed for the playground and /embed',
    mediaType: MEDIA_TYPES.json,
    result: named('OEmbed'),
    parameters: [
      parameter('url', text('A link to the playground or to /embed.'), true),
      parameter('format', text("The answer's format. Another gets status 501.", { enum: ['json', 'xml'] })),
      parameter('maxwidth', PIXELS),
      parameter('maxheight', PIXELS),
    ],
  },
  '/openapi.json': { summary: 'This document', mediaType: MEDIA_TYPES.json },
  '/health': {
    summary: 'Whether the service is up',
    mediaType: MEDIA_TYPES.json,
    result: record({ ok: { type: 'boolean' }, version: STRING }),
  },
};

export function openApiDocument(version: string): Schema {
  return {
    openapi: '3.1.0',
    info: { title: 'Game of Life', version, license: { name: 'MIT', identifier: 'MIT' } },
    // Relative, so that it holds wherever the app is mounted.
    servers: [{ url: '.' }],
    paths: Object.fromEntries([
      ...Object.entries(OUTPUTS).map(([name, output]) => [`/${name}`, outputPath(name, output)]),
      ...Object.entries(READ_ONLY).map(([path, details]) => [path, { get: operation(path, details) }]),
    ]),
    components: { schemas: SCHEMAS },
  };
}
