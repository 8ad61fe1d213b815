import { describe, expect, test } from 'vitest';
import { BROWSERS } from '../support/browsers/index.js';
import { eventually, service, useReader } from './reader.js';

const PALE_INK = [232, 237, 245];

describe.each(BROWSERS)('the playground in %s, for a reader who prefers dark,', (name) => {
  const reader = useReader(name, { isDark: true });

  test('has thumbnails and computed pictures that can be seen', async () => {
    await reader.visit(`${service}/?seed=block&paused`);
    for (const picture of ['#gallery [href*=Hello] svg', '#preview']) {
      await eventually(() => reader.run((selector) => deep(selector).length, picture)).toBe(1);
      await reader.run((selector) => deep(selector)[0].scrollIntoView({ block: 'center' }), picture);
      await eventually(() => reader.share(picture, PALE_INK)).toBeGreaterThan(0.02);
    }
  });

  test('adds a part, and takes it back', async () => {
    const seed = () => reader.run(() => new URLSearchParams(location.search).get('seed'));
    await reader.visit(`${service}/?seed=block&paused`);
    await reader.click('[aria-label="Add Glider"]');
    await reader.click('button', 'Place');
    await eventually(seed).toMatch(/^block;glider@/);
    await reader.click('button', 'Undo');
    expect(await seed()).toBe('block');
  });
});
