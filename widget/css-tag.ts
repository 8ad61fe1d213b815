// Takes the place of Lit's file of this name in `widget.js`. The element adopts its own style sheets, so Lit's code
// for static styles would be dead weight in the core.
export function adoptStyles(): void {}

export function getCompatibleStyle<Style>(style: Style): Style {
  return style;
}

export function css([text]: TemplateStringsArray): { readonly styleSheet: CSSStyleSheet } {
  const styleSheet = new CSSStyleSheet();
  styleSheet.replaceSync(text);
  return { styleSheet };
}

// Lit passes these on, and nothing here uses them.
export const CSSResult = undefined;
export const supportsAdoptingStyleSheets = true;
export const unsafeCSS = undefined;
