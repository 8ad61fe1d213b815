// The build writes these into `_headers` too, for the static assets that bypass the Worker.

/** GitHub's policy for images, so that what works here works there. */
const INERT = "default-src 'none'; style-src 'unsafe-inline'";
/** Any host may be fetched from, since a page takes the element's `src`. Any site may frame it. */
const PAGE =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; connect-src *; base-uri 'none'; form-action 'self'";

export function headersFor(type: string | null): Record<string, string> {
  const headers: Record<string, string> = {
    'Access-Control-Allow-Origin': '*',
    'Cross-Origin-Resource-Policy': 'cross-origin',
    'X-Content-Type-Options': 'nosniff',
  };
  if (type) headers['Content-Type'] = type;
  if (type?.startsWith('image/svg')) headers['Content-Security-Policy'] = INERT;
  if (type?.startsWith('text/html')) headers['Content-Security-Policy'] = PAGE;
  return headers;
}
