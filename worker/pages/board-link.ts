// A page's query describes a board by the element's attributes. The server and the playground both read it here.

import { escapeMarkup } from '../../engine/drawing/svg/svg-parts.ts';
import { BOARD_ATTRIBUTES } from '../../engine/options/attributes.ts';
import { queryEntries } from '../query.ts';

export type Attributes = Readonly<Record<string, string>>;

const NOT_FOR_IMAGES = ['src', 'paused', 'controls', 'editable'];

/** The element's attributes among a URL's options. Others are ignored. */
export function attributesOf(url: string): Attributes {
  return Object.fromEntries(queryEntries(url).filter(([name]) => BOARD_ATTRIBUTES.includes(name)));
}

/** A query that is safe in Markdown, HTML and a shell's quotes, and still easy to read. */
export function queryOf(attributes: Attributes): string {
  const encode = (value: string): string =>
    encodeURIComponent(value.replace(/\p{Surrogate}/gu, '\ufffd'))
      .replace(/[!'()*~]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`)
      .replace(/%2F|%2C|%3A/g, decodeURIComponent);
  return Object.entries(attributes)
    .map(([name, value]) => (value ? `${name}=${encode(value)}` : name))
    .join('&');
}

export function forImage(attributes: Attributes): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => !NOT_FOR_IMAGES.includes(name)));
}

export function attributeMarkup(attributes: Attributes): string {
  const escaped = (value: string): string => escapeMarkup(value).replaceAll('\n', '&#10;');
  return Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`))
    .join('');
}

export const EMBED_SIZE = { width: 640, height: 470 };

export function iframeMarkup(
  root: string,
  attributes: Attributes,
  title: string,
  { width, height } = EMBED_SIZE,
): string {
  const src = `${root}embed?${queryOf(attributes)}`;
  return `<iframe${attributeMarkup({ src, title, width: String(width), height: String(height), frameborder: '0', loading: 'lazy' })}></iframe>`;
}
