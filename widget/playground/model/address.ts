// Keeps the browser's address and history in step with the state.
import { type Attributes, attributesOf, pageQueryOf } from '../../../engine/entries/editor.ts';
import { DEFAULT_SEED, type State, without } from './state.ts';
import type { Store } from './store.ts';

/** Cloudflare ends a URL at 16 KB, and some sites sooner. */
export const LONGEST_QUERY = 8000;
/** Safari's address bar holds little more. */
const LONGEST_FRAGMENT = 60_000;
/** Safari allows a hundred changes to the history in half a minute. */
const BURST_DELAY_MS = 300;
const RETRY_MS = 2000;

/** The link that opens this figure, if any can. One too long for a server goes after the #, which is never sent. */
export function linkTo(attributes: Attributes): string | undefined {
  const query = pageQueryOf(attributes);
  if (query.length > LONGEST_FRAGMENT) return undefined;
  return `${location.origin}${location.pathname}${query.length > LONGEST_QUERY ? '#?' : '?'}${query}`;
}

function stateOfLink(): State {
  const query = location.hash.startsWith('#?') ? location.hash : location.search;
  const given = without(attributesOf(query), ['controls', 'editable']);
  return { attributes: given.src || given.seed ? given : { ...given, seed: DEFAULT_SEED } };
}

/** The history's own copy comes first: it has a file's name, and room for seeds that no link can hold. */
export function stateOfAddress(): State {
  const kept = history.state as State | null;
  return kept?.attributes ? kept : stateOfLink();
}

export function bindAddress(store: Store): void {
  let timer = 0;
  let isGoingBack = false;
  const write = (method: 'pushState' | 'replaceState'): void => {
    clearTimeout(timer);
    try {
      history[method](store.state, '', linkTo(store.state.attributes) ?? location.pathname);
    } catch (error) {
      const isThrottled = error instanceof DOMException && error.name === 'SecurityError';
      if (isThrottled) timer = window.setTimeout(write, RETRY_MS, method);
      // Too big even for the history. The address must at least not name the pattern before.
      else history[method](null, '', location.pathname);
    }
  };
  store.subscribe(({ kind, burst, isRetraced }) => {
    clearTimeout(timer);
    if (isGoingBack) return;
    if (burst) timer = window.setTimeout(write, BURST_DELAY_MS, 'replaceState');
    else write(kind === 'pattern' && !isRetraced ? 'pushState' : 'replaceState');
  });
  addEventListener('popstate', () => {
    isGoingBack = true;
    store.change(stateOfAddress(), { kind: 'pattern', isRetraced: true });
    isGoingBack = false;
  });
}
