import { describe, expect, test } from 'vitest';
import { get, json, post, text } from './client.js';

describe('/json names the universe', () => {
  test.each([
    ['rule=tlife', { rule: 'B3/S2-i34q', edges: 'infinite' }],
    ['edges=klein&cols=30&rows=20', { rule: 'B3/S23', edges: 'K30*,20', cols: 30, rows: 20 }],
    ['rule=B3/S23:T30+5,20', { rule: 'B3/S23', edges: 'T30+5,20', cols: 30, rows: 20 }],
    ['edges=cylinder&cols=30&rows=20', { rule: 'B3/S23', edges: 'T30,0', cols: 30 }],
    ['edges=T30,20', { rule: 'B3/S23', edges: 'wrap', cols: 30, rows: 20 }],
  ])('for %s, and reads back', async (query, facts) => {
    expect(await json(get(`/json?seed=glider&${query}&fields=rule,edges,cols,rows`))).toEqual(facts);
    const resumed = await json(post('/json?gen=70', await text(get(`/json?seed=glider&${query}&gen=30`))));
    expect(resumed.cells).toEqual((await json(get(`/json?seed=glider&${query}&gen=100`))).cells);
  });

  test('and tells one topology from another in its tag, and in a repeated option', async () => {
    const tagOf = async (edges) => (await get(`/json?seed=glider&edges=${edges}`)).headers.get('ETag');
    expect(new Set(await Promise.all(['klein', 'cross', 'sphere', 'wrap', 'torus'].map(tagOf))).size).toBe(4);
    expect((await get('/json?seed=glider&edges=klein&edges=cross')).status).toBe(400);
  });
});

describe('/json under many states', () => {
  const WIRE = 'x = 3, y = 1, rule = WireWorld\nBAC!';

  test('gives a state with each cell, and only then', async () => {
    expect(await json(post('/json?gen=1&fields=cells&view=0,0,2,1', WIRE))).toEqual({
      cells: [
        [0, 0],
        [1, 0],
      ],
      states: [3, 2],
    });
    expect(await json(get('/json?seed=glider'))).not.toHaveProperty('states');
  });

  test('gives a grid of states, however many digits they have', async () => {
    expect(await json(post('/json?fields=grid', 'x = 4, y = 1, rule = 2/2/256\nA.JyO!'))).toEqual({
      grid: [[1, 0, 10, 255]],
    });
  });
});

describe('/rle with show=history', () => {
  const bodyOf = async (response) => (await text(response)).split('\n').slice(-3, -1).join('\n');

  test("leaves a plain pattern's trail", async () => {
    expect(await bodyOf(get('/rle?seed=3o!&gen=1&show=history'))).toBe('x = 3, y = 3, rule = LifeHistory\n.A$BAB$.A!');
  });

  test.each([
    [0, 'x = 8, y = 1, rule = LifeHistory\n2EC2.D.F!'],
    [1, 'x = 8, y = 3, rule = LifeHistory\n.A$DED2.D.F$.A!'],
    [2, 'x = 8, y = 3, rule = LifeHistory\n.B$CEC2.D.F$.B!'],
  ])('keeps marks as Golly does, at generation %i', async (gen, expected) => {
    expect(await bodyOf(post(`/rle?gen=${gen}&show=history`, 'x = 8, y = 1, rule = LifeHistory\n2EC2.D.F!'))).toBe(
      expected,
    );
  });
});
