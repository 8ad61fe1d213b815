import { html } from 'hono/html';
import { basePath } from 'hono/route';
import type { HtmlEscapedString } from 'hono/utils/html';
import { Budget } from '../../engine/base/budget.ts';
import { findInCatalogue } from '../../engine/seeds/catalogue.ts';
import { fixedResponse } from '../http.ts';
import type { Context } from '../route.ts';
import { type Attributes, forImage, queryOf } from './board-link.ts';

export type Markup = HtmlEscapedString | Promise<HtmlEscapedString>;

export const DEFAULT_SEED = 'gosper-glider-gun';
const DESCRIPTION = "Conway's Game of Life for any page: one tag, one image link or one API call.";

/** The absolute URL of the app, wherever it is mounted, with a slash at its end. */
export function rootOf(c: Context): string {
  return new URL(basePath(c).replace(/\/?$/, '/'), c.req.url).href;
}

export function titleOf({ label, seed = '' }: Attributes): string {
  const name = label || findInCatalogue(seed, new Budget())?.credits?.name;
  return name ? `${name} · Game of Life` : 'Game of Life';
}

/** The picture that a chat or a feed shows for a link. */
export function previewOf(root: string, attributes: Attributes, width: number, height: number): string {
  const { cell: _cell, ...options } = forImage(attributes);
  return `${root}png?${queryOf({ ...options, seed: options.seed || DEFAULT_SEED, width: String(width), height: String(height) })}`;
}

/** `body` gets the prefix for the app's own files. It has no host, so a proxy in front does no harm. */
export function page(
  c: Context,
  attributes: Attributes,
  kind: string,
  script: string,
  body: (here: string) => Markup,
): Response {
  const root = rootOf(c);
  const here = new URL(root).pathname.replace(/^\/$/, './');
  const title = titleOf(attributes);
  const document = html`<!doctype html>
<html lang="en" class="${kind}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${DESCRIPTION}">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${DESCRIPTION}">
<meta property="og:image" content="${previewOf(root, attributes, 1200, 630)}">
<meta name="twitter:card" content="summary_large_image">
<link rel="alternate" type="application/json+oembed" href="${root}oembed?url=${encodeURIComponent(c.req.url)}">
<link rel="icon" href="${here}svg?seed=glider&amp;theme=auto&amp;show=none&amp;pad=0&amp;shape=dot&amp;bg=transparent">
<link rel="stylesheet" href="${here}assets/${kind}.css">
<script type="module" src="${here}${script}"></script>
</head>
<body>${body(here)}</body>
</html>`;
  return fixedResponse(c, String(document), 'text/html; charset=utf-8');
}
