import { badOption, keyword, wholeNumber } from '../../engine/base/values.ts';
import { quoted } from '../../engine/base/wording.ts';
import { escapeMarkup } from '../../engine/drawing/svg/svg-parts.ts';
import { HttpError } from '../errors.ts';
import { fixedResponse, JSON_TYPE } from '../http.ts';
import type { Context } from '../route.ts';
import { attributesOf, EMBED_SIZE, iframeMarkup } from './board-link.ts';
import { DEFAULT_SEED, previewOf, rootOf, titleOf } from './page.ts';

const parseFormat = keyword(['json', 'xml']);

function parseLink(url: string, root: string): URL {
  try {
    return new URL(url);
  } catch {
    throw badOption('url', url, `a link to ${root} or ${root}embed`);
  }
}

export function oembed(c: Context): Response {
  const root = rootOf(c);
  const { url = '', format, ...limits } = c.req.query();
  const link = parseLink(url, root);
  const address = (link.origin + link.pathname).replace(/\/?$/, '/');
  if (address !== root && address !== `${root}embed/`)
    throw new HttpError(404, 'not-found', `${quoted(url)} is not a board here. Link to ${root} or ${root}embed.`);

  const share = (option: string, full: number): number =>
    limits[option] ? wholeNumber(1, 1e9)(limits[option], option) / full : 1;
  const scale = Math.min(1, share('maxwidth', EMBED_SIZE.width), share('maxheight', EMBED_SIZE.height));
  const [width, height] = [EMBED_SIZE.width, EMBED_SIZE.height].map((side) =>
    Math.max(1, Math.floor(side * scale + 1e-9)),
  );
  const given = attributesOf(link.href.split('#')[0]);
  const attributes =
    address === root ? { ...(given.src ? {} : { seed: DEFAULT_SEED }), controls: '', ...given } : given;
  const title = titleOf(attributes);
  const fields = {
    version: '1.0',
    type: 'rich',
    provider_name: 'Game of Life',
    provider_url: root,
    title,
    html: iframeMarkup(root, attributes, title, { width, height }),
    width,
    height,
    thumbnail_url: previewOf(root, attributes, width, height),
    thumbnail_width: width,
    thumbnail_height: height,
  };
  if (parseFormat(format || 'json', 'format') === 'json') return fixedResponse(c, JSON.stringify(fields), JSON_TYPE);
  const elements = Object.entries(fields).map(([name, value]) => `<${name}>${escapeMarkup(String(value))}</${name}>`);
  return fixedResponse(
    c,
    `<?xml version="1.0" encoding="utf-8"?><oembed>${elements.join('')}</oembed>`,
    'text/xml; charset=utf-8',
  );
}
