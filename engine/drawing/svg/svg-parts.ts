// What the board's SVG and the plot's have in common.
import type { Size } from '../../base/geometry.ts';
import type { Text } from '../scene.ts';
import type { Colors, Paint, Style } from '../style.ts';

export const FONT = 'font-family="system-ui,-apple-system,Segoe UI,Helvetica,Arial,sans-serif"';

/** Text that stays text in XML or HTML. Characters that XML forbids are replaced. */
export function escapeMarkup(text: string): string {
  if (/^[\w ,.-]*$/.test(text)) return text;
  return text
    .replace(
      /[&<>"']/g,
      (character) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' })[character] ?? '&#39;',
    )
    .replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}

/** A number in few characters. */
export function short(value: number, places = 3): string {
  const text = String(Math.round(value * 10 ** places) / 10 ** places);
  return text.startsWith('0.') ? text.slice(1) : text;
}

/** A name for ids and classes. Pictures pasted into one page share it only if they would share the definitions. */
export function nameFor(...definition: (string | number | undefined)[]): string {
  const text = definition.join();
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash, 31) + text.charCodeAt(at);
  return `g${((hash >>> 0) % 36 ** 4).toString(36)}`;
}

/** Swaps each light colour for its dark one, wherever it is used. */
function darkRules(light: Colors, dark: Colors, scope: string): string {
  const changed = (Object.keys(light) as Paint[]).filter((paint) => light[paint] !== dark[paint]);
  const rules = changed.flatMap((paint) =>
    ['fill', 'stroke'].map((use) => `.${scope} [${use}="${light[paint]}"]{${use}:${dark[paint]}}`),
  );
  return `@media(prefers-color-scheme:dark){${rules.join('')}}`;
}

/** The root element, its name, its styles and its ground. */
export function openSvg(
  { width, height }: Size,
  label: string,
  { colors, darkColors }: Style,
  name: string,
  css = '',
): string {
  const rules = css + (darkColors ? darkRules(colors, darkColors, name) : '');
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img"` +
    `${darkColors ? ` class="${name}"` : ''}><title>${escapeMarkup(label)}</title>${rules && `<style>${rules}</style>`}` +
    (colors.ground.slice(7) === '00' ? '' : `<path d="M0 0h${width}v${height}H0z" fill="${colors.ground}"/>`)
  );
}

export function textElement({ text, x, y, size, isCentred, paint }: Text, colors: Colors, dy = 0): string {
  const anchor = isCentred ? ' text-anchor="middle"' : '';
  return `<text x="${short(x, 1)}" y="${short(y + dy, 1)}" font-size="${size}" fill="${colors[paint]}"${anchor}>${escapeMarkup(text)}</text>`;
}
