import cssColors from 'color-name';

/** The six hex digits of a CSS colour name in lower case. */
export function digitsOfColorName(name: string): string | undefined {
  if (!Object.hasOwn(cssColors, name)) return undefined;
  return cssColors[name as keyof typeof cssColors].map((channel) => channel.toString(16).padStart(2, '0')).join('');
}
