import { html, raw } from 'hono/html';
import { OVERLAYS, SHAPES, THEME_NAMES } from '../../engine/options/look-options.ts';
import { EDGES } from '../../engine/options/seed-options.ts';
import { catalogueEntries } from '../../engine/seeds/catalogue-facts.ts';
import type { Context } from '../route.ts';
import { attributeMarkup, attributesOf, queryOf } from './board-link.ts';
import { DEFAULT_SEED, type Markup, page } from './page.ts';

const RULES = [
  ['Underpopulation', 'A live cell with fewer than two neighbours dies.', '.../.OO/...'],
  ['Survival', 'A live cell with two or three neighbours lives on.', 'O../.O./..O'],
  ['Overcrowding', 'A live cell with more than three neighbours dies.', 'O.O/.O./O.O'],
  ['Birth', 'A dead cell with exactly three neighbours comes alive.', 'O.O/.../.O.'],
];
const SNIPPETS = ['Tag', 'Markdown', 'Image', 'Iframe', 'GIF', 'curl'];
const ON_THE_PAGE = { theme: 'auto', bg: 'transparent' };

const field = (label: string, name: string, placeholder: string): Markup =>
  html`<label>${label}<input name="${name}" placeholder="${placeholder}" autocomplete="off" autocapitalize="off" spellcheck="false"></label>`;

const choice = (label: string, name: string, values: readonly string[], unset: string): Markup =>
  html`<label>${label}<select name="${name}"><option value="">${unset}</option>${values.map((value) => html`<option>${value}</option>`)}</select></label>`;

const options = (): Markup => html`<form id="options" aria-label="Options">
<label class="wide">Seed<textarea name="seed" rows="2" spellcheck="false" autocapitalize="off" placeholder="A name, random:anything, RLE or a drawn grid"></textarea></label>
${field('Rule', 'rule', 'B3/S23')}${choice('Edges', 'edges', EDGES, "the seed's")}
${field('Columns', 'cols', 'auto')}${field('Rows', 'rows', 'auto')}
${field('Start at generation', 'gen', '0')}${field('Frames a second', 'fps', '10')}
${choice('Theme', 'theme', THEME_NAMES, "the page's")}${choice('Shape', 'shape', SHAPES, "the theme's")}
${field('Colour', 'color', 'teal, 1f6feb')}${field('Background', 'bg', 'ivory, fff')}
<fieldset class="wide"><legend>Show</legend>${OVERLAYS.filter((name) => name !== 'none').map((name) => html`<label><input type="checkbox" name="show" value="${name}">${name}</label>`)}</fieldset>
</form>`;

const gallery = (here: string): Markup => html`<section aria-labelledby="catalogue">
<div class="heading"><h2 id="catalogue">Catalogue</h2><input id="search" type="search" placeholder="Search: gun, oscillator, acorn" aria-label="Search the catalogue"></div>
<ul id="gallery">${catalogueEntries().map(
  ({ id, name, kind, aliases }) =>
    html`<li data-words="${[id, kind, ...aliases].join(' ')}"><a href="?seed=${id}" data-seed="${id}"><img src="${here}svg?${queryOf({ seed: id, ...ON_THE_PAGE, show: 'none', width: '120', height: '84' })}" width="120" height="84" alt="" loading="lazy">${name}<small>${kind.replace('-', ' ')}</small></a></li>`,
)}</ul>
<p id="no-match" role="status"></p>
</section>`;

const rules = (here: string): Markup => html`<section aria-labelledby="rules"><h2 id="rules">The four rules</h2>
<p>Every cell looks at its eight neighbours, and all change at once. Watch the middle cell; each number counts a cell's live neighbours.</p>
<div id="rule-figures">${RULES.map(([name, text, seed]) => {
  const query = queryOf({ seed, gens: '0-1', edges: 'solid', show: 'grid,neighbors', cell: '32', ...ON_THE_PAGE });
  return html`<figure><img src="${here}svg?${query}" width="240" height="146" alt="${name}, before and after" loading="lazy"><figcaption><strong>${name}.</strong> ${text}</figcaption></figure>`;
})}</div></section>`;

export function playgroundPage(c: Context): Response {
  const given = attributesOf(c.req.url);
  const board = { ...(given.src ? {} : { seed: DEFAULT_SEED }), ...given, controls: '', editable: '' };
  return page(
    c,
    given,
    'playground',
    'assets/playground.js',
    (here) => html`
<header><h1><a href="${here}">Game of Life</a></h1><p>Draw or pick a pattern, then copy it into any page.</p></header>
<main>
<div class="bench"><game-of-life${raw(attributeMarkup(board))}></game-of-life>${options()}</div>
<div class="pair">
<section aria-labelledby="share"><h2 id="share">Put it on your page</h2>
<fieldset id="kinds"><legend class="unseen">Kind of snippet</legend>${SNIPPETS.map((name, at) => html`<label><input type="radio" name="kind" value="${name}" class="unseen" ${at ? '' : 'checked'}><span>${name}</span></label>`)}</fieldset>
<p id="snippet-note"></p>
<div class="snippet"><pre id="snippet" tabindex="0"></pre><button id="copy" type="button">Copy</button></div>
<p id="copied" class="unseen" role="status"></p>
<img id="preview" alt="The image that the link gives">
</section>
<section aria-labelledby="about"><h2 id="about">What it does</h2>
<p id="analysis"></p><ul id="census"></ul>
<img id="plot" width="560" height="260" alt="Population over time">
</section>
</div>
${gallery(here)}${rules(here)}
</main>
<footer><a href="${here}example.html">An example post</a><a href="${here}openapi.json">OpenAPI</a><a href="${here}patterns">The catalogue as JSON</a></footer>`,
  );
}
