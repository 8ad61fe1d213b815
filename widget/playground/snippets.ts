import { type Attributes, attributeMarkup, forImage, iframeMarkup, queryOf } from '../../worker/pages/board-link.ts';

export interface Snippet {
  readonly code: string;
  readonly note: string;
}

/** Cloudflare ends a URL at 16 KB, and some sites sooner. */
export const LONGEST_QUERY = 8000;

const inShellQuotes = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function animatedImage(root: string, state: Attributes): string {
  return `${root}svg?${queryOf({ ...forImage(state), ...('paused' in state ? {} : { animate: '' }) })}`;
}

export function snippetOf(kind: string, root: string, state: Attributes, name: string): Snippet {
  const { seed = '', ...options } = forImage(state);
  const fitsInLink = seed && queryOf(state).length <= LONGEST_QUERY;
  if (kind === 'Tag') {
    const script = `<script type="module"${attributeMarkup({ src: `${root}widget.js` })}></script>`;
    return {
      code: `${script}\n<game-of-life${attributeMarkup({ ...state, controls: '' })}></game-of-life>`,
      note: 'A live board, for any page where you can add a script.',
    };
  }
  if (kind === 'curl') {
    const { rule, edges, cols, rows, density, gen, wrap } = options;
    const query = Object.fromEntries(
      Object.entries({ rule, edges, cols, rows, density, gen, wrap }).filter(([, value]) => value !== undefined),
    );
    const code = fitsInLink
      ? `curl ${inShellQuotes(`${root}json?${queryOf({ seed, ...query })}`)}`
      : `curl --data-binary @pattern.rle ${inShellQuotes(`${root}json?${queryOf(query)}`)}`;
    return { code, note: 'The cells as JSON. Add &gen=1000 for a later generation.' };
  }
  if (!fitsInLink && !(kind === 'Iframe' && state.src))
    return {
      code: '',
      note: "This pattern doesn't fit in a link. Save it as a file, and give the tag its URL as src.",
    };
  if (kind === 'Iframe')
    return {
      code: iframeMarkup(root, { ...state, controls: '' }, name),
      note: 'A live board, for sites that strip scripts.',
    };
  if (kind === 'GIF')
    return { code: `${root}gif?${queryOf(forImage(state))}`, note: 'For mail, Slack, Discord and Mastodon.' };
  const src = animatedImage(root, state);
  if (kind === 'Markdown')
    return {
      code: `![${name.replace(/[\\[\]<>`*_&]/g, '\\$&').replace(/\s+/g, ' ')}](${src})`,
      note: 'An animated image, for a README or an issue.',
    };
  return { code: `<img${attributeMarkup({ src, alt: name })}>`, note: 'An animated image, with no script.' };
}
