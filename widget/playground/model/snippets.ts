// The figure, as something to paste into a page. All kinds come from the same attributes.
import {
  type Attributes,
  attributeMarkup,
  forImage,
  iframeMarkup,
  queryOf,
  writeFigure,
} from '../../../engine/entries/editor.ts';
import { absoluteUrl } from '../compute/file-at.ts';
import { LONGEST_QUERY, linkTo } from './address.ts';
import { only, WORLD_ATTRIBUTES, without } from './state.ts';

/** Where the page is served from. */
export interface Site {
  /** The site's URL, with a slash at its end. */
  readonly root: string;
  /** Whether it answers /svg and the rest. A static site doesn't. */
  readonly hasApi: boolean;
}

export interface SnippetInput {
  readonly site: Site;
  readonly attributes: Attributes;
  readonly alt: string;
  /** The name of the figure's downloads, without an ending. */
  readonly fileName: string;
}

export type FileKind = 'RLE' | 'SVG' | 'PNG' | 'GIF' | 'Page';

export interface Snippet {
  /** The text to copy. Empty if this kind of snippet is impossible for the figure. */
  readonly code: string;
  readonly note: string;
  /** The download that the code refers to, where no link can stand in for it. */
  readonly needs?: FileKind;
}

const inShellQuotes = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** A tag follows its page's colours, so its picture follows the reader's, unless the author has chosen some. */
export function forSvg(attributes: Attributes): Attributes {
  const hasColors = ['theme', 'color', 'colors', 'bg'].some((name) => name in attributes);
  return {
    ...without(attributes, ['paused']),
    ...(!hasColors && { theme: 'auto' }),
    ...(!('paused' in attributes) && { animate: '' }),
  };
}

/** A live board has `controls`, unless it has buttons of its own. */
export function boardOf(attributes: Attributes): Attributes {
  return 'buttons' in attributes || 'quiz' in attributes ? attributes : { ...attributes, controls: '' };
}

function fitsInLink({ site, attributes }: SnippetInput): boolean {
  return site.hasApi && !attributes.src && queryOf(attributes).length <= LONGEST_QUERY;
}

function svgSnippet(subject: SnippetInput, note: string, write: (src: string) => string): Snippet {
  const { site, attributes, fileName } = subject;
  if (fitsInLink(subject)) return { code: write(`${site.root}svg?${queryOf(forImage(forSvg(attributes)))}`), note };
  const src = encodeURIComponent(`${fileName}.svg`).replace(/\(/g, '%28').replace(/\)/g, '%29');
  return { code: write(src), note: `${note} Keep the SVG beside it.`, needs: 'SVG' };
}

/** On another origin a module needs CORS. The service sends it, but many static hosts don't. */
function scriptTag({ root, hasApi }: Site): string {
  const script: Attributes = hasApi
    ? { type: 'module', src: `${root}widget.js` }
    : { src: `${root}game-of-life.js`, defer: '' };
  return `<script${attributeMarkup(script)}></script>`;
}

function tag({ site, attributes }: SnippetInput): Snippet {
  const { src } = attributes;
  const board = boardOf({ ...attributes, ...(src && { src: absoluteUrl(src) }) });
  const note = 'A live board, for any page where you can add a script.';
  return {
    code: `${scriptTag(site)}\n<game-of-life${attributeMarkup(board)}></game-of-life>`,
    note: src ? `${note} Keep the pattern's file on that page's site, or on one that allows CORS.` : note,
  };
}

function fence({ attributes }: SnippetInput): Snippet {
  if (attributes.src)
    return { code: '', note: "A fence can't name a file. Download it, and open it here.", needs: 'RLE' };
  const isWorksheet = /blanks/i.test(attributes.show ?? '');
  const still = { ...forImage(attributes), animate: 'false' };
  const figure = writeFigure(isWorksheet ? still : boardOf(attributes)).trimEnd();
  // A fence must be longer than any run of backticks that a caption or a comment holds.
  const ticks = (figure.match(/`{3,}/g) ?? []).reduce(
    (most, run) => (run.length < most.length ? most : `${run}\``),
    '```',
  );
  return {
    code: `${ticks}life\n${figure}\n${ticks}`,
    note: `${isWorksheet ? 'A worksheet' : 'A live board'}, for a site with the plug-in. Paste it back here to edit it.`,
  };
}

function readme(subject: SnippetInput): Snippet {
  const alt = subject.alt.replace(/[\\[\]<>`*_&]/g, '\\$&').replace(/\s+/g, ' ');
  return svgSnippet(subject, 'An image in Markdown, for a README or an issue.', (src) => `![${alt}](${src})`);
}

function image(subject: SnippetInput): Snippet {
  return svgSnippet(
    subject,
    'An image, for a page with no script.',
    (src) => `<img${attributeMarkup({ src, alt: subject.alt })}>`,
  );
}

function iframe(subject: SnippetInput): Snippet {
  const { site, attributes, alt, fileName } = subject;
  const note = 'A live board, for sites that strip scripts.';
  if (fitsInLink(subject) || (site.hasApi && attributes.src))
    return { code: iframeMarkup(site.root, boardOf(attributes), alt), note };
  const frame = {
    src: encodeURIComponent(`${fileName}.html`),
    title: alt,
    width: '640',
    height: '470',
    style: 'max-width:100%;border:0',
  };
  return {
    code: `<iframe${attributeMarkup(frame)}></iframe>`,
    note: `${note} Keep the page beside it.`,
    needs: 'Page',
  };
}

function gif(subject: SnippetInput): Snippet {
  const note = 'For mail, Slack, Discord and Mastodon.';
  if (!fitsInLink(subject)) return { code: '', note: `${note} Download it, and attach the file.`, needs: 'GIF' };
  return { code: `${subject.site.root}gif?${queryOf(forImage(subject.attributes))}`, note };
}

function link({ attributes }: SnippetInput): Snippet {
  const code = linkTo(attributes);
  if (code) return { code, note: 'Opens this page with your figure, ready to edit.' };
  return { code: '', note: 'This pattern is too big for a link. Share its file instead.', needs: 'RLE' };
}

function curl(subject: SnippetInput): Snippet {
  const { site, attributes, fileName } = subject;
  const options = forImage(only(attributes, [...WORLD_ATTRIBUTES, 'gen']));
  const note = `The cells as JSON. ${'gen' in options ? 'Change gen' : 'Add &gen=1000'} for a later generation.`;
  if (fitsInLink(subject)) return { code: `curl ${inShellQuotes(`${site.root}json?${queryOf(options)}`)}`, note };
  const code = `curl --data-binary ${inShellQuotes(`@${fileName}.rle`)} ${inShellQuotes(`${site.root}json`)}`;
  return { code, note: 'The cells as JSON. Add ?gen=1000 for a later generation.', needs: 'RLE' };
}

const SNIPPETS = {
  Tag: tag,
  Markdown: fence,
  README: readme,
  Image: image,
  Iframe: iframe,
  GIF: gif,
  Link: link,
  curl,
};

export type SnippetKind = keyof typeof SNIPPETS;

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A snippet of one kind. It warns of an address that the author's readers could not reach. */
export function snippetOf(kind: SnippetKind, subject: SnippetInput): Snippet {
  const snippet = SNIPPETS[kind](subject);
  const { root } = subject.site;
  if (kind === 'curl' || !snippet.code.includes(root) || !LOOPBACK.test(new URL(root).hostname)) return snippet;
  const advice =
    kind === 'Tag'
      ? 'To publish it, copy dist/browser/game-of-life.js to your site, and load that instead.'
      : 'To publish it, deploy the Worker, or use a download.';
  return { ...snippet, note: `${snippet.note} This address works only on your computer. ${advice}` };
}

export function kindsFor({ hasApi }: Site): SnippetKind[] {
  return (Object.keys(SNIPPETS) as SnippetKind[]).filter((kind) => hasApi || kind !== 'curl');
}
