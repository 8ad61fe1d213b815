// Takes the place of the engine's table of colour names in the browser builds.

/** The six hex digits of a CSS colour name in lower case. */
export function digitsOfColorName(name: string): string | undefined {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context) return undefined;
  // A name that the browser doesn't know leaves this, which has no hex form.
  context.fillStyle = 'transparent';
  context.fillStyle = name;
  return /^#(.*)/.exec(context.fillStyle)?.[1];
}
