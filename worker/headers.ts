// The build writes these into `_headers` too, for the static assets that bypass the Worker.

const OPEN_TO_ALL = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'Life-Error, ETag, Retry-After',
  'Cross-Origin-Resource-Policy': 'cross-origin',
  'X-Content-Type-Options': 'nosniff',
};
/** GitHub's policy for images, so that what works here works there. */
const INERT = "default-src 'none'; style-src 'unsafe-inline'";
/** Any host may be fetched from, since a page takes the element's `src`. Any site may frame it. */
const PAGE =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; connect-src *; base-uri 'none'; form-action 'self'";

export function headersFor(type: string | null): Record<string, string> {
  if (!type) return OPEN_TO_ALL;
  const headers: Record<string, string> = { ...OPEN_TO_ALL, 'Content-Type': type };
  if (type.startsWith('image/svg')) headers['Content-Security-Policy'] = INERT;
  if (type.startsWith('text/html')) headers['Content-Security-Policy'] = PAGE;
  return headers;
}
