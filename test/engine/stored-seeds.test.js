// Links and tags are never edited again, so these digests may never change. A new name adds a line.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { GameOfLife } from '../../engine/index.ts';
import { catalogueEntries } from '../../engine/seeds/catalogue-facts.ts';

test('every name and soup means the cells it always has', async () => {
  const seeds = [
    ...catalogueEntries().flatMap(({ id, aliases }) => [id, ...aliases]),
    '0',
    '42',
    'random:',
    'random:alice',
    'random:é 🙂',
  ];
  const digest = (seed) =>
    createHash('sha256')
      .update(JSON.stringify(new GameOfLife(seed).cells()))
      .digest('hex')
      .slice(0, 12);
  await expect(seeds.map((seed) => `${seed} ${digest(seed)}\n`).join('')).toMatchFileSnapshot('stored-seeds.txt');
});
