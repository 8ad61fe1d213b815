// How options are spelled in a URL and in a tag. The Worker reads links here, and its pages and the playground write them.
import { attributes as ATTRIBUTE_NAMES } from '#options';
import { canonicalName, isOptionName, OPTIONS } from '../options/table.ts';
import { escapeMarkup } from '../picture/svg/markup.ts';

/** A board, as the element's attributes. A flag that is on has the empty text. */
export type Attributes = Readonly<Record<string, string>>;

/** Trackers, cache busters, and the endings that persuade a forum that a link is a picture. */
const IGNORED = /^(utm_.*|fbclid|gclid|v|t|_|cb|raw|sanitize|ext|\.svg|\.png|\.gif|)$/;
const NUMBER = /^\d+(\.\d+)?$/;
const BOARD_ATTRIBUTES: readonly string[] = ['seed', ...ATTRIBUTE_NAMES];
const NOT_FOR_IMAGES = ['src', 'paused', 'controls', 'editable', 'buttons', 'quiz', 'backdrop', 'interactive'];
/** WordPress drops %0A from an address, so a link to a page has this in place of a line break. */
const LINE_SEPARATOR = '\u2028';

/** What a page shows when its link has no seed. */
export const DEFAULT_SEED = 'gosper-glider-gun';
export const EMBED_SIZE = { width: 640, height: 470 };

type Entry = [name: string, value: string];

function isList(name: string): boolean {
  return isOptionName(name) && OPTIONS[name].parse.schema?.type === 'array';
}

/** `entries`, where each list that comes as repeated keys or flags is one entry, joined with commas. */
export function withListsJoined(entries: readonly Entry[]): Entry[] {
  const joined: Entry[] = [];
  const lists = new Map<string, Entry>();
  for (const [name, value] of entries) {
    const list = lists.get(name);
    if (list) list[1] += `,${value}`;
    else joined.push([name, value]);
    if (!list && isList(name)) lists.set(name, joined[joined.length - 1]);
  }
  return joined;
}

/** A query's options under their own names, in order, without those that are ignored. */
export function queryEntries(url: string): Entry[] {
  const start = url.indexOf('?');
  const entries: Entry[] = [];
  if (start < 0) return entries;
  new URLSearchParams(url.slice(start + 1)).forEach((value, given) => {
    const name = canonicalName(given);
    const isBareNumber = !value && NUMBER.test(name);
    if (!IGNORED.test(name) && !isBareNumber) entries.push([name, value]);
  });
  return withListsJoined(entries);
}

/** The element's attributes among the options of a link to a page. Others are ignored. */
export function attributesOf(url: string): Attributes {
  const entries = queryEntries(url).filter(([name]) => BOARD_ATTRIBUTES.includes(name));
  return Object.fromEntries(entries.map(([name, value]) => [name, value.replaceAll(LINE_SEPARATOR, '\n')]));
}

function encodeValue(value: string): string {
  return encodeURIComponent(value.replace(/\p{Surrogate}/gu, '\ufffd'))
    .replace(/[!'()*~]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/%2F|%2C|%3A|%40/g, decodeURIComponent);
}

/** A query that is safe in Markdown, HTML and a shell's quotes, and still easy to read. */
export function queryOf(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => (value ? `${name}=${encodeValue(value)}` : name))
    .join('&');
}

/** The query of a link to the playground or to /embed, which `attributesOf` reads back. */
export function pageQueryOf(attributes: Attributes): string {
  return queryOf(attributes).replace(/%0D%0A|%0A|%0D/g, encodeURIComponent(LINE_SEPARATOR));
}

export function forImage(attributes: Attributes): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => !NOT_FOR_IMAGES.includes(name)));
}

/** The attributes as they stand in a tag, each with a space before it. */
export function attributeMarkup(attributes: Attributes): string {
  const escaped = (value: string): string => escapeMarkup(value).replace(/\r\n?|\n/g, '&#10;');
  return Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`))
    .join('');
}

/** A frame around /embed. `root` is the service's address, with a slash at its end. */
export function iframeMarkup(root: string, attributes: Attributes, title: string, size = EMBED_SIZE): string {
  const frame = {
    src: `${root}embed?${pageQueryOf(attributes)}`,
    title,
    width: String(size.width),
    height: String(size.height),
    style: 'max-width:100%',
    frameborder: '0',
    loading: 'lazy',
    allowfullscreen: '',
  };
  return `<iframe${attributeMarkup(frame)}></iframe>`;
}
