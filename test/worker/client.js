import app from '../../worker/index.ts';

export const ORIGIN = 'https://life.example';

export const get = (path, init, env) => app.request(ORIGIN + path, init, env);
export const post = (path, body, env) => get(path, { method: 'POST', body }, env);
export const json = async (response) => (await response).json();
export const text = async (response) => (await response).text();
export const codeOf = async (response) => (await response).headers.get('Life-Error');

export async function gzip(content) {
  return new Response(new Blob([content]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
}
