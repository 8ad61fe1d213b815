import '../index.ts';
import type { Analysis } from '../../engine/analysis/analysis.ts';
import { wholeNumberOf } from '../../engine/base/values.ts';
import { nameKey } from '../../engine/base/wording.ts';
import { subjectOf } from '../../engine/drawing/caption.ts';
import { styleOf } from '../../engine/drawing/style.ts';
import { BOARD_ATTRIBUTES } from '../../engine/options/attributes.ts';
import { type Attributes, forImage, queryOf } from '../../worker/pages/board-link.ts';
import { type GameOfLifeElement, workbenchOf } from '../element.ts';
import { plottedRun, sentenceOf } from './findings.ts';
import { snippetOf } from './snippets.ts';
import { linkOf, looksOf, stateOfDrawing, stateOfLink, without } from './state.ts';

const PAUSE_IN_TYPING_MS = 250;
const MOST_CENSUS_ROWS = 12;

const root = new URL('..', import.meta.url).href;
const find = <T extends HTMLElement = HTMLElement>(selector: string): T => document.querySelector(selector) as T;
const all = <T extends HTMLElement>(selector: string): T[] => [...document.querySelectorAll<T>(selector)];
const board = find<GameOfLifeElement>('game-of-life');
const firstSeed = board.getAttribute('seed') ?? 'glider';

let state = stateOfLink(firstSeed);
/** What the board was last given. After drawing, it lags behind `state`, so that the board doesn't start over. */
let applied: Attributes = {};
let asking = new AbortController();
let timer = 0;

function showSnippet(): void {
  const name = state.label || subjectOf(workbenchOf(board).player?.world.credits.name);
  const { code, note } = snippetOf(find<HTMLInputElement>('#kinds :checked').value, root, state, name);
  find('#snippet').textContent = code;
  find('#snippet-note').textContent = note;
  find('#copy').textContent = 'Copy';
  find<HTMLButtonElement>('#copy').disabled = !code;
}

function showForm(): void {
  const theme = state.theme as Parameters<typeof styleOf>[0]['theme'];
  const shown = state.show?.toLowerCase() ?? (theme === 'neon' ? styleOf({ theme }) : styleOf({})).show.join();
  for (const input of all<HTMLInputElement>('#options [name]')) {
    if (input.type === 'checkbox') input.checked = shown.includes(input.value);
    else if (input !== document.activeElement) input.value = state[input.name] ?? '';
  }
  for (const link of all('#gallery a')) link.setAttribute('aria-current', String(link.dataset.seed === state.seed));
}

/** By POST, which has room for any seed that can be drawn. */
async function ask(path: string, options: Attributes, signal: AbortSignal): Promise<Response> {
  const { seed, ...rest } = forImage(state);
  const body = state.src ? await (await fetch(state.src, { signal })).blob() : seed;
  return fetch(
    `${root}${path}?${queryOf({ ...without(rest, path === 'plot' ? ['gen', 'color', 'label'] : []), ...options })}`,
    { method: 'POST', body, signal },
  );
}

async function showPicture(image: HTMLImageElement, response: Promise<Response>): Promise<void> {
  const blob = await (await response).blob();
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(blob);
}

async function showFindings(signal: AbortSignal): Promise<void> {
  await showPicture(find('#preview'), ask('svg', 'paused' in state ? {} : { animate: '' }, signal));
  const response = await ask('analysis', {}, signal);
  const analysis = (await response.json()) as Analysis & { detail?: string };
  find('#analysis').textContent = analysis.detail ?? sentenceOf(analysis);
  const rows = analysis.kind === 'settles' ? (analysis.census ?? []).slice(0, MOST_CENSUS_ROWS) : [];
  find('#census').replaceChildren(
    ...rows.map(({ apgcode, name, count }) =>
      Object.assign(document.createElement('li'), { textContent: `${count} × ${name ?? apgcode}` }),
    ),
  );
  find('#plot').hidden = !response.ok;
  const looks = {
    theme: 'auto',
    bg: 'transparent',
    width: String(Math.max(200, find('#analysis').clientWidth)),
    height: '260',
  };
  if (response.ok)
    await showPicture(
      find('#plot'),
      ask('plot', { ...plottedRun(analysis, wholeNumberOf(state.gen ?? 0)), ...looks }, signal),
    );
}

function refreshFindings(): void {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  showFindings(signal).catch(() => {
    if (!signal.aborted) find('#analysis').textContent = "The service didn't answer. The board above still works.";
  });
}

function applyToBoard(): void {
  for (const name of BOARD_ATTRIBUTES) {
    if (name === 'controls' || name === 'editable' || (name === 'paused' && state.paused === applied.paused)) continue;
    if (name in state) board.setAttribute(name, state[name]);
    else board.removeAttribute(name);
  }
  applied = state;
}

function change(next: Attributes, how: 'push' | 'replace', isForBoard = true): void {
  state = next;
  if (how === 'push') history.pushState(null, '', linkOf(state));
  showForm();
  showSnippet();
  clearTimeout(timer);
  if (isForBoard && how === 'push') applyToBoard();
  timer = window.setTimeout(() => {
    history.replaceState(null, '', linkOf(state));
    if (isForBoard) applyToBoard();
    refreshFindings();
  }, PAUSE_IN_TYPING_MS);
}

find('#options').addEventListener('submit', (event) => event.preventDefault());
find('#options').addEventListener('input', ({ target }) => {
  const { name, value, type } = target as HTMLInputElement;
  const checked = all<HTMLInputElement>('#options :checked[name=show]').map((box) => box.value);
  const text = type === 'checkbox' ? checked.join() || 'none' : value;
  const rest = without(state, name === 'seed' ? ['src'] : name === 'edges' ? ['wrap'] : []);
  change(text.trim() ? { ...rest, [name]: text } : without(rest, [name]), 'replace');
});
find('#kinds').addEventListener('change', showSnippet);
find('#copy').addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(find('#snippet').textContent ?? '');
    find('#copy').textContent = find('#copied').textContent = 'Copied';
  } catch {
    getSelection()?.selectAllChildren(find('#snippet'));
    find('#copied').textContent = 'Selected. Press Ctrl+C to copy.';
  }
});
find('#search').addEventListener('input', ({ target }) => {
  const words = (target as HTMLInputElement).value.split(/\s+/).map(nameKey);
  const items = all('#gallery li');
  for (const item of items) item.hidden = !words.every((word) => nameKey(item.dataset.words ?? '').includes(word));
  find('#no-match').textContent = items.every((item) => item.hidden)
    ? 'No pattern here matches. You can paste any RLE as the seed.'
    : '';
});
find('#gallery').addEventListener('click', (event) => {
  const seed = (event.target as Element).closest('a')?.dataset.seed;
  if (!seed || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // Setting an attribute to the value it has would not undo a drawing.
  board.removeAttribute('seed');
  change({ seed, ...without(looksOf(state), ['label', 'paused']) }, 'push');
  if (!matchMedia('(prefers-reduced-motion)').matches) board.play();
  board.scrollIntoView({ block: 'center' });
});
board.addEventListener('life-ready', showSnippet);
board.addEventListener('life-edit', () => {
  const player = workbenchOf(board).player;
  try {
    if (player) change(stateOfDrawing(state, player), 'replace', false);
  } catch {
    find('#snippet-note').textContent =
      'The pattern on the board is too big for a snippet. Host its file, and give the tag a src.';
  }
});
addEventListener('popstate', () => change(stateOfLink(firstSeed), 'replace'));

applyToBoard();
showForm();
showSnippet();
refreshFindings();
