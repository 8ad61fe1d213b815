import { html, raw } from 'hono/html';
import type { Context } from '../route.ts';
import { attributeMarkup, attributesOf } from './board-link.ts';
import { page } from './page.ts';

export function embedPage(c: Context): Response {
  const attributes = attributesOf(c.req.url);
  return page(
    c,
    attributes,
    'embed',
    'widget.js',
    () => html`<main><game-of-life${raw(attributeMarkup(attributes))}></game-of-life></main>`,
  );
}
