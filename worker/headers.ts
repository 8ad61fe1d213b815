// The build writes these into `_headers` too, for the static assets that bypass the Worker.

/** GitHub's policy for images, so that what works here works there. */
const INERT_POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** Not immutable: a corrected result should reach readers. */
export const KEEP_ANSWER = 'public, max-age=86400, stale-while-revalidate=604800';
/** For what changes with a deployment, and names files that the next one removes. */
export const KEEP_BRIEFLY = 'public, max-age=600';
export const KEEP_NEVER = 'no-store';

/**
 * Any host may be fetched from, since a page takes the element's `src`. Any site may frame it. In a sandboxed frame
 * WebKit matches `'self'` against nothing, so a page that may be framed names its `origin` as well.
 */
export function pagePolicy(origin?: string, styleDigest?: string): string {
  const own = origin ? `'self' ${origin}` : "'self'";
  return [
    "default-src 'none'",
    `script-src ${own} 'wasm-unsafe-eval'`,
    `worker-src ${own}`,
    styleDigest ? `style-src ${own} 'sha256-${styleDigest}'` : `style-src ${own}`,
    `img-src ${own} blob: data:`,
    'connect-src *',
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ');
}

export function headersFor(type: string | null): Record<string, string> {
  const headers: Record<string, string> = {
    'Access-Control-Allow-Origin': '*',
    'Cross-Origin-Resource-Policy': 'cross-origin',
    'X-Content-Type-Options': 'nosniff',
  };
  if (type) headers['Content-Type'] = type;
  if (type?.startsWith('image/svg')) headers['Content-Security-Policy'] = INERT_POLICY;
  if (type?.startsWith('text/html')) headers['Content-Security-Policy'] = pagePolicy();
  return headers;
}
