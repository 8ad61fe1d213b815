import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { GameOfLife, patterns, toGif, toMacrocell, toPlot, toPng, toRle, toSvg } from '../../engine/index.ts';
import app from '../../worker/index.ts';

const routeBytes = async (path) => new Uint8Array(await (await app.request(path)).arrayBuffer());

test.each([
  ['svg', toSvg, { animate: true, theme: 'dark', callouts: 'text@3,3:Gun' }, String],
  ['png', toPng, { gen: 40, cell: 5 }, Uint8Array],
  ['gif', toGif, { gens: '0-29' }, Uint8Array],
  ['plot', toPlot, { gens: '0-300' }, String],
  ['rle', toRle, { gen: 100 }, String],
  ['mc', toMacrocell, { gen: '1e9' }, String],
])('the function for /%s gives what the route does', async (route, write, options, type) => {
  const game = new GameOfLife('gosper-gun');
  const result = write(game, options);
  expect(result.constructor).toBe(type === String ? String : Promise);
  const bytes = type === String ? new TextEncoder().encode(result) : await result;
  expect(bytes).toEqual(await routeBytes(`/${route}?seed=gosper-gun&${new URLSearchParams(options)}`));
  expect(game.generation).toBe(0);
});

test('a bad option rejects a promise, and throws otherwise', async () => {
  const game = new GameOfLife('glider');
  await expect(toGif(game, { cell: 0 })).rejects.toMatchObject({ code: 'bad-option', option: 'cell' });
  expect(() => toSvg('glider')).toThrow(/must be a GameOfLife/);
  expect(() => toRle(game, { veiw: 1 })).toThrow(/Did you mean view/);
});

test("a script's skipped commands are reported", () => {
  const skipped = [];
  toSvg(new GameOfLife('#C [[ ZOOM 8 STARS ]]\n3o!'), { script: true, onIgnored: (names) => skipped.push(...names) });
  expect(skipped).toEqual(['STARS']);
});

test('patterns is what /patterns lists', async () => {
  expect({ patterns }).toEqual(await (await app.request('/patterns')).json());
});

test('a bundle has only the encoders of the functions that it imports', async () => {
  const partsOf = async (names) => {
    const { metafile } = await build({
      stdin: { contents: `export { ${names} } from './engine/index.ts'`, resolveDir: '.' },
      bundle: true,
      format: 'esm',
      write: false,
      metafile: true,
    });
    const files = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(([, file]) => file.bytesInOutput);
    const parts = { analysis: /analysis\//, gif: /gif|lzw/, png: /png/, svg: /svg/, raster: /raster\//, fonts: /font/ };
    const drawn = files.map(([path]) => path).filter((path) => /engine\/(drawing|analysis)\//.test(path));
    return Object.keys(parts).filter((part) => drawn.some((path) => parts[part].test(path)));
  };
  expect(await partsOf('GameOfLife')).toEqual([]);
  expect(await partsOf('GameOfLife, toRle, patterns')).toEqual([]);
  expect(await partsOf('toPng')).toContain('png');
  expect(await partsOf('toSvg')).not.toContain('png');
});
