// What has been released must keep working. surface.txt lists it: a line may be added, and never removed.
import { readFileSync } from 'node:fs';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { attributes } from '#options';
import * as library from '../../engine/index.ts';
import { ELEMENT_OPTIONS } from '../../engine/options/element-options.ts';
import { OPTION_NAMES, OPTIONS } from '../../engine/options/table.ts';
import { OUTPUTS } from '../../engine/outputs/table.ts';
import { NAMED_RULES } from '../../engine/rules/names.ts';
import { EDGE_WORDS } from '../../engine/topology/edge-words.ts';
import app from '../../worker/index.ts';
import { life } from './command.js';

const OUTPUT_PATHS = Object.keys(OUTPUTS).map((name) => `/${name}`);
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const [element] = readJson('dist/custom-elements.json').modules[0].declarations;
const document = await (await app.request('/openapi.json')).json();
/** The others are files that the pages and the widget fetch for themselves. */
const routes = [...new Set(app.routes.map(({ path }) => path))].filter(
  (path) => !/^\/(\*|assets\/|widget\/|example\.|hero\.|lesson\.)/.test(path),
);
const namesOf = (items) => items.map(({ name }) => name);
const matchesOf = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** What each entry's declarations export by name. Types are among them, which no run of the code shows. */
function declaredNames() {
  return Object.entries(readJson('package.json').exports).flatMap(([entry, target]) => {
    const path = target.types ?? target.default?.types;
    const text = path ? readFileSync(path, 'utf8') : '';
    const lists = matchesOf(text, /^export (?:type )?\{([^}]*)\}/gm);
    const names = [
      ...lists.flatMap((list) => matchesOf(list, /(\w+)\s*(?:,|$)/g)),
      ...matchesOf(text, /^export (?:declare )?(?:class|const|function|interface|type) (\w+)/gm),
      ...matchesOf(text, /^export (default|\*)/gm),
    ];
    return names.map((name) => `${entry} ${name}`);
  });
}

/** Each command, and those of its flags that are not its route's options. */
async function commandsAndFlags() {
  const lines = [];
  for (const name of matchesOf((await life(['--help'])).out, /^ {2}(\w+) {2}/gm)) {
    const flags = matchesOf((await life([name, '--help'])).out, /^ +(?:-\w, )?--([\w-]+)/gm);
    lines.push(
      name,
      ...flags.filter((flag) => !OUTPUTS[name]?.options.includes(flag)).map((flag) => `${name} --${flag}`),
    );
  }
  return lines;
}

test('the public surface is the one on record', async () => {
  const surface = {
    entry: Object.keys(readJson('package.json').exports),
    export: Object.keys(library),
    declared: declaredNames(),
    GameOfLife: [
      ...Object.getOwnPropertyNames(library.GameOfLife.prototype),
      ...(library.GameOfLife.new ? ['static new'] : []),
    ],
    route: routes,
    command: Object.keys(readJson('package.json').bin),
    subcommand: await commandsAndFlags(),
    'action-input': Object.keys(parseYaml(readFileSync('action.yml', 'utf8')).inputs),
    key: Object.entries(document.components.schemas).flatMap(([name, { properties = {} }]) =>
      Object.keys(properties).map((key) => `${name}.${key}`),
    ),
    options: Object.entries(OUTPUTS).flatMap(([output, { options }]) => options.map((name) => `/${output} ${name}`)),
    value: Object.entries({ ...OPTIONS, ...ELEMENT_OPTIONS }).flatMap(([name, { parse }]) => {
      const words = name === 'edges' ? EDGE_WORDS : (parse.words ?? parse.schema?.enum ?? []);
      return words.map((word) => `${name}=${word}`);
    }),
    rule: Object.entries(NAMED_RULES).map((pair) => pair.join('=')),
    attribute: namesOf(element.attributes),
    member: namesOf(element.members),
    event: namesOf(element.events),
    styling: namesOf([...element.cssParts, ...element.cssProperties]),
  };
  const lines = Object.entries(surface).flatMap(([kind, names]) => names.map((name) => `${kind} ${name}`));
  expect(lines.sort()).toEqual(readFileSync('test/package/surface.txt', 'utf8').trim().split('\n').sort());
});

test('the manifest has every attribute', () => {
  expect(namesOf(element.attributes).sort()).toEqual(['seed', ...attributes].sort());
});

test('the OpenAPI document is valid, and has every option, and every route but the pages and scripts', async () => {
  const validator = new Validator();
  expect([await validator.validate(structuredClone(document)), validator.version]).toEqual([{ valid: true }, '3.1']);
  expect(Object.keys(document.paths).sort()).toEqual(routes.filter((path) => !/^\/(embed|.*\.js)?$/.test(path)).sort());
  const documented = OUTPUT_PATHS.flatMap((path) => namesOf(document.paths[path].get.parameters));
  expect([...new Set(documented)].sort()).toEqual(['seed', ...OPTION_NAMES].sort());
});

test.each(OUTPUT_PATHS)('%s takes each option as documented, and answers with the documented type', async (path) => {
  const { parameters, responses } = document.paths[path].get;
  const needed = parameters.filter(({ required }) => required).map(({ name, schema }) => [name, schema.examples[0]]);
  for (const { name, schema } of parameters) {
    const value =
      schema.examples?.[0] ??
      (schema.items ?? schema).enum?.[0] ??
      { integer: 130, number: 1, boolean: true }[schema.type];
    const response = await app.request(
      `${path}?${new URLSearchParams({ ...Object.fromEntries(needed), [name]: value })}`,
    );
    expect([name, response.status, response.headers.get('Content-Type').split(';')[0]]).toEqual([
      name,
      200,
      Object.keys(responses[200].content)[0],
    ]);
  }
});

test.each(OUTPUT_PATHS.filter((path) => document.paths[path].get.responses[200].content['application/json']))(
  'the schema of %s has the keys that its answer has',
  async (path) => {
    const { schema } = document.paths[path].get.responses[200].content['application/json'];
    const { properties, required = [] } = document.components.schemas[schema.$ref?.split('/').at(-1)] ?? schema;
    const keys = Object.keys(await (await app.request(`${path}?seed=glider&add=block&limit=1`)).json());
    expect(Object.keys(properties)).toEqual(expect.arrayContaining(keys));
    expect(keys).toEqual(expect.arrayContaining(required));
  },
);
