// Takes off what editors, forums and chat put around a pattern. Lines keep their numbers, for error messages.
import { isInComment } from './syntax.ts';

const INVISIBLE = /[\u200b-\u200d\u2060\ufeff\u00ad]|^\u00ef\u00bb\u00bf/g;
const ODD_SPACES = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g;
const WRAPPERS: readonly (readonly [sign: string, open: RegExp, close: RegExp])[] = [
  ['`', /^[ \t]*```[\w -]*$/m, /```/],
  ['~', /^[ \t]*~~~[\w -]*$/m, /~~~/],
  ['[', /\[code(=[\w ]{0,20})?\]/i, /\[\/code\]/i],
  ['<', /<(pre|code)>(<code>)?/i, /<\/(pre|code)>/i],
];

function lineBreaksOf(text: string): string {
  return text.replace(/[^\n]+/g, '');
}

function insideWrapper(text: string): string {
  for (const [sign, open, close] of WRAPPERS) {
    // Looking for one character is many times faster than for a pattern.
    const opening = text.includes(sign) && open.exec(text);
    // Markup in a file's own comment wraps nothing.
    if (!opening || isInComment(text, opening.index)) continue;
    const rest = text.slice(opening.index + opening[0].length);
    const inside = rest.slice(0, close.exec(rest)?.index);
    if (inside.trim()) return lineBreaksOf(text.slice(0, opening.index)) + inside;
    // Only the closing fence was copied.
    return text.slice(0, opening.index);
  }
  return text;
}

export function unwrap(raw: string): string {
  let text = raw.includes('\r') ? raw.replace(/\r\r?\n|\r/g, '\n') : raw;
  if (/[\u0080-\uffff]/.test(text))
    text = text
      .replace(INVISIBLE, '')
      .replace(ODD_SPACES, ' ')
      .replace(/[\u2028\u2029]/g, '\n')
      .replaceAll('\u2026', '...');
  text = insideWrapper(text.trimEnd().endsWith('\u001a') ? text.trimEnd().slice(0, -1) : text);
  const bare = text.trim();
  // Quotes or backticks around the whole, as copied from source code or chat.
  const quote = /^(`{1,3}|"""|["'])/.exec(bare)?.[0];
  if (quote && bare.indexOf(quote, quote.length) === bare.length - quote.length) text = text.replaceAll(quote, '');
  if (!bare.includes('\n') && !bare.startsWith('{')) text = text.replace(/(\\r)?\\n/g, '\n');
  if (bare.startsWith('>') && !/^[^>\n]/m.test(bare)) text = text.replace(/^[ \t]*> ?/gm, '');
  return text;
}
