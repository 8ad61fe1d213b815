import { Hono } from 'hono';
import { describe, expect, test, vi } from 'vitest';
import { buildId, files } from '#assets';
import app from '../../worker/index.ts';
import { get, json, ORIGIN, post, text } from './client.js';

const EXPENSIVE = '/json?seed=1&cols=2048&rows=2048&gen=2000&fields=population';
const headersOf = async (response) => Object.fromEntries((await response).headers);

describe('headers', () => {
  test.each(['/svg?seed=glider', '/json?seed=glidr', '/', '/widget.js', '/nothing'])(
    '%s is open to any origin',
    async (path) => {
      expect(await headersOf(get(path))).toMatchObject({
        'access-control-allow-origin': '*',
        'cross-origin-resource-policy': 'cross-origin',
        'x-content-type-options': 'nosniff',
      });
    },
  );

  test.each(['/svg?seed=glider', '/svg?seed=glidr', '/plot?seed=glider', '/', '/embed'])(
    '%s has a policy',
    async (path) => {
      expect((await headersOf(get(path)))['content-security-policy']).toContain("default-src 'none'");
    },
  );

  test('HEAD, preflight and other methods', async () => {
    const head = await get('/svg?seed=glider', { method: 'HEAD' });
    expect([head.status, head.headers.get('Content-Type'), await head.text()]).toEqual([200, 'image/svg+xml', '']);
    const preflight = await get('/json', { method: 'OPTIONS' });
    expect([preflight.status, preflight.headers.get('Access-Control-Allow-Methods')]).toEqual([
      204,
      'GET, POST, HEAD, OPTIONS',
    ]);
    expect(await headersOf(post('/patterns', ''))).toMatchObject({
      'life-error': 'method-not-allowed',
      allow: 'GET, HEAD, OPTIONS',
    });
  });
});

test("a script's skipped commands are named in a header that any origin can read, as plain text", async () => {
  const seed = `x = 3, y = 1\n3o!\n[[ STARS ☃\u0007é ${'X'.repeat(999)} GPS 5 ]]`;
  const headers = await headersOf(post('/svg?script', seed));
  expect(headers['life-ignored']).toMatch(/^STARS[ -~]{0,80}$/);
  expect(headers['access-control-expose-headers']).toContain('Life-Ignored');
  expect(await headersOf(post('/svg', seed))).not.toHaveProperty('life-ignored');
});

describe('a picture error', () => {
  const statusFor = async (headers, path = '/png?seed=glidr') => (await get(path, { headers })).status;

  test.each([
    { 'Sec-Fetch-Dest': 'image' },
    { Accept: 'image/avif,image/webp,*/*;q=0.8' },
    { 'User-Agent': 'github-camo (4b1c2d3e)' },
    { Via: 'HTTP/1.1 github-camo (4b1c2d3e)' },
  ])('has status 200 for %o, and is still marked and never kept', async (headers) => {
    const response = await get('/svg?seed=glidr', { headers });
    expect(response.status).toBe(200);
    expect(await headersOf(response)).toMatchObject({ 'life-error': 'unknown-pattern', 'cache-control': 'no-store' });
    expect(response.headers.has('ETag')).toBe(false);
    expect(await statusFor(headers, '/json?seed=glidr')).toBe(400);
  });

  test.each([{}, { Accept: 'image/png' }, { Accept: '*/*' }, { Accept: 'text/html,image/avif,*/*' }])(
    'keeps its status for %o',
    async (headers) => expect(await statusFor(headers)).toBe(400),
  );
});

describe('caching', () => {
  test.each(['/svg?seed=glider', '/gif?seed=gun', '/patterns', '/widget.js', '/embed'])(
    '%s has a length on HEAD, and is not sent to a reader who wants none',
    async (path) => {
      const { byteLength } = await (await get(path)).arrayBuffer();
      expect((await get(path, { method: 'HEAD' })).headers.get('Content-Length')).toBe(String(byteLength));
      expect((await get(path, { headers: { 'If-None-Match': '*' } })).status).toBe(304);
    },
  );

  test('a reader who wants no answer still hears that there is none', async () => {
    expect((await get('/json?seed=glidr', { headers: { 'If-None-Match': '*' } })).status).toBe(400);
  });

  test('a chunk is kept for ever, its entry briefly, and its absence never', async () => {
    const controlOf = async (path) => (await headersOf(get(path)))['cache-control'];
    const chunk = Object.keys(files).find((path) => path.startsWith('/widget/'));
    expect(await controlOf(chunk)).toContain('immutable');
    expect(await controlOf('/widget.js?at=1')).toMatch(/max-age=\d{1,3}$/);
    expect([(await get('/widget/gone-12345678.js')).status, await controlOf('/widget/gone-12345678.js')]).toEqual([
      404,
      'no-store',
    ]);
  });

  test('a chunk answers other methods as any file does, and an absent one as any absent path does', async () => {
    const chunk = Object.keys(files).find((path) => path.startsWith('/widget/'));
    const answerTo = async (method, path) => {
      const { status, headers } = await get(path, { method });
      return { status, allow: headers.get('Allow') };
    };
    expect(await answerTo('OPTIONS', chunk)).toEqual({ status: 204, allow: 'GET, HEAD, OPTIONS' });
    expect(await answerTo('POST', chunk)).toEqual({ status: 405, allow: 'GET, HEAD, OPTIONS' });
    expect(await answerTo('POST', '/widget/gone.js')).toEqual({ status: 404, allow: null });
  });

  test('one request has one tag, however it is spelled', async () => {
    const { etag, 'cache-control': control } = await headersOf(get('/svg?seed=glider&gen=1000&color=red'));
    expect(etag).toContain(buildId);
    expect(control).toMatch(/^public, max-age=\d+(?!.*immutable)/);
    const ask = async (path) => (await get(path, { headers: { 'If-None-Match': `"x", W/${etag}` } })).status;
    expect(await ask('/svg?colour=f00&gen=1e3&seed=glider&utm_source=a')).toBe(304);
    expect(await ask('/svg?seed=glider&gen=1001&color=red')).toBe(200);
  });

  test('one topology is told from another in a tag, and in a repeated option', async () => {
    const tagOf = async (edges) => (await get(`/json?seed=glider&edges=${edges}`)).headers.get('ETag');
    expect(new Set(await Promise.all(['klein', 'cross', 'sphere', 'wrap', 'torus'].map(tagOf))).size).toBe(4);
    expect((await get('/json?seed=glider&edges=klein&edges=cross')).status).toBe(400);
  });

  test('an expensive answer is kept, and a failure is not', async () => {
    const put = vi.spyOn(caches.default, 'put');
    await get('/svg?seed=glider');
    expect((await headersOf(get('/json?seed=acorn&gen=5000', {}, { LIFE_BUDGET: 1e6 })))['cache-control']).toBe(
      'no-store',
    );
    expect(put).not.toHaveBeenCalled();
    const first = await text(get('/json?seed=acorn&gen=5000'));
    expect(await text(get('/json?gen=5e3&pattern=acorn'))).toBe(first);
    expect(put.mock.calls.map(([key]) => key)).toEqual([expect.stringContaining(buildId)]);
    put.mockRestore();
  });

  test('long seeds that differ only at their ends are kept apart, under short addresses', async () => {
    const put = vi.spyOn(caches.default, 'put');
    const populationOf = async (cells) => {
      const seed = encodeURIComponent(`#C ${'long '.repeat(1000)}\nx = 7, y = 3\n${cells}!`);
      return (await json(get(`/json?gen=5300&fields=population&seed=${seed}`))).population;
    };
    expect(await populationOf('bo$3bo$2o2b3o')).toBe(633);
    expect(await populationOf('o3b3o$3o2bo$bo')).toBeGreaterThan(633);
    expect(put.mock.calls.map(([address]) => address.length < 200)).toEqual([true, true]);
    put.mockRestore();
  });
});

describe('the rate limiter', () => {
  const refusing = () => ({ LIFE_RATE_LIMITER: { limit: vi.fn(async () => ({ success: false })) } });

  test('is not asked about ordinary pictures', async () => {
    const env = refusing();
    const { patterns } = await json(get('/patterns'));
    const paths = [
      ...patterns.map(({ id }) => `/svg?seed=${id}&animate`),
      '/gif?seed=gun',
      '/gif?seed=42',
      '/png?seed=gun&width=1200&height=630',
      '/svg?seed=gun&gen=1e15',
    ];
    for (const path of paths) expect([path, (await get(path, {}, env)).status]).toEqual([path, 200]);
    expect(env.LIFE_RATE_LIMITER.limit).not.toHaveBeenCalled();
  });

  test('refuses expensive work, by address, and that is not remembered', async () => {
    const env = refusing();
    const response = await get(EXPENSIVE, { headers: { 'CF-Connecting-IP': '192.0.2.1' } }, env);
    expect(response.status).toBe(429);
    expect(await headersOf(response)).toMatchObject({
      'life-error': 'rate-limited',
      'retry-after': '60',
      'cache-control': 'no-store',
    });
    expect(env.LIFE_RATE_LIMITER.limit).toHaveBeenCalledExactlyOnceWith({ key: '192.0.2.1' });
    expect((await get(EXPENSIVE)).status).toBe(200);
  });
});

test('an address that the limiter has refused gets ordinary answers, and no more expensive work', async () => {
  const env = { LIFE_RATE_LIMITER: { limit: vi.fn(async () => ({ success: false })) } };
  const statusOf = async (path) => (await get(path, { headers: { 'CF-Connecting-IP': '192.0.2.2' } }, env)).status;
  expect(await statusOf(`${EXPENSIVE}&density=0.4`)).toBe(429);
  expect([await statusOf(`${EXPENSIVE}&density=0.5`), await statusOf('/gif?seed=pulsar')]).toEqual([429, 200]);
  expect(env.LIFE_RATE_LIMITER.limit).toHaveBeenCalledOnce();
});

test('a failure logs one line, without the seed', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await get('/json?seed=glider');
  for (const path of ['/json?seed=secret', '/json?seed=glider&secret=1', '/secret', '/json?seed=glider&gen=secret'])
    await get(path);
  const lines = log.mock.calls.map(([line]) => line);
  log.mockRestore();
  expect(lines).toHaveLength(4);
  expect(lines.join()).not.toContain('secret');
  expect(JSON.parse(lines[3])).toEqual({
    event: 'failure',
    route: '/json',
    method: 'GET',
    status: 400,
    code: 'bad-option',
    option: 'gen',
  });
});

describe('pages', () => {
  test('carry the board, a PNG preview and oEmbed, and keep options as text', async () => {
    const page = await text(get(`/?seed=acorn&unknown=1&onclick=x&label=${encodeURIComponent('"><script>')}`));
    expect(page).toContain('<game-of-life seed="acorn" label="&quot;&gt;&lt;script&gt;" controls editable>');
    expect(page).not.toContain('"><script>');
    const linked = (pattern) => get(pattern.exec(page)[1].replaceAll('&amp;', '&').replace(ORIGIN, ''));
    const preview = await linked(/og:image" content="([^"]*)/);
    expect([preview.status, preview.headers.get('Content-Type')]).toEqual([200, 'image/png']);
    expect((await json(linked(/oembed" href="([^"]*)/))).html).toContain(`${ORIGIN}/embed?seed=acorn`);
  });

  test('oEmbed keeps to the size asked, and to links here', async () => {
    const url = encodeURIComponent(`${ORIGIN}/embed?seed=glider`);
    expect(await json(get(`/oembed?url=${url}&maxwidth=320`))).toMatchObject({
      version: '1.0',
      type: 'rich',
      width: 320,
      height: 235,
    });
    expect(await text(get(`/oembed?url=${url}&format=xml`))).toContain('<html>&lt;iframe');
    expect([(await get('/oembed?url=https://other.example/')).status, (await get('/oembed')).status]).toEqual([
      404, 400,
    ]);
  });
});

describe('a link to a page', () => {
  const oembedOf = (query, more = '') => get(`/oembed?url=${encodeURIComponent(`${ORIGIN}/embed?${query}`)}${more}`);

  test('has its own address and type, and no preview of a file that was never fetched', async () => {
    const page = await text(get('/embed?src=https://files.example/a.rle&utm_source=x'));
    expect(page).toContain(`property="og:url" content="${ORIGIN}/embed?src=https://files.example/a.rle"`);
    expect(page).toContain('property="og:type"');
    expect(page).not.toContain('og:image');
    expect(await json(oembedOf('src=https://files.example/a.rle'))).not.toHaveProperty('thumbnail_url');
  });

  test.each([
    'gens=40-120&step=2',
    'tour=0:Start;60@0,0,9,9:End&hold=2',
    'callouts=text@1,1:Hi&repeat=bounce',
    'script',
  ])('with %s has a preview', async (query) => {
    const { thumbnail_url: preview } = await json(oembedOf(`seed=gun&${query}`));
    expect(new URL(preview).searchParams.get('gen')).toBe(query.startsWith('gens') ? '40' : null);
    expect((await get(preview.replace(ORIGIN, ''))).status).toBe(200);
  });

  test('is embedded on one line, and keeps its line breaks', async () => {
    const { html } = await json(oembedOf('seed=.O.%0A..O%0AOOO'));
    expect(html).not.toMatch(/%0A/i);
    const page = await text(get(/src="([^"]*)/.exec(html)[1].replace(ORIGIN, '')));
    expect(page).toContain('seed=".O.&#10;..O&#10;OOO"');
  });

  test('has no oEmbed in an unknown format', async () => {
    expect((await oembedOf('seed=glider', '&format=yaml')).status).toBe(501);
  });
});

describe('mounted', () => {
  test("its failures stay its own, and the site's stay the site's", async () => {
    const site = new Hono().route('/life', app).onError((_, c) => c.text('Ours', 503));
    site.get('/broken', () => {
      throw new Error('Broken');
    });
    const picture = await site.request('/life/png?seed=glidr');
    expect([picture.status, picture.headers.get('Content-Type')]).toEqual([400, 'image/png']);
    expect((await site.request('/life/json', { method: 'OPTIONS' })).status).toBe(204);
    expect((await site.request('/broken')).status).toBe(503);
  });

  test('under a path, it is whole', async () => {
    const site = new Hono().route('/life', app);
    for (const path of ['/life', '/life/', '/life/embed']) {
      const page = await text(site.request(ORIGIN + path));
      const files = [...page.matchAll(/(?:src|href)="(\/[^"]*)/g)].map(([, file]) => file.replaceAll('&amp;', '&'));
      const kinds = files.map((file) => /\w+(?=$|\?)/.exec(file)[0]);
      expect(kinds).toEqual(path.endsWith('embed') ? ['css', 'js', 'svg'] : ['css', 'js']);
      for (const file of files)
        expect([file, (await site.request(file)).status]).toEqual([expect.stringMatching(/^\/life\//), 200]);
    }
    expect((await site.request('/life/nothing')).headers.get('Life-Error')).toBe('not-found');
  });

  test("at the root, it leaves the site's own routes alone", async () => {
    const response = await new Hono()
      .route('/', app)
      .get('/about', (c) => c.text('Us'))
      .request('/about');
    expect([await response.text(), response.headers.get('Access-Control-Allow-Origin')]).toEqual(['Us', null]);
  });
});
