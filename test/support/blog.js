import { createServer } from 'node:http';

/** A site on another origin than the service's. */
export async function startBlog() {
  const files = new Map();
  const server = createServer(async (request, response) => {
    const file = files.get(request.url);
    response.writeHead(file ? 200 : 404, { 'Content-Type': 'text/html; charset=utf-8', ...file?.headers });
    response.end(await file?.body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    /** Returns the URL. A body may be a promise, to hold it back. */
    publish(body, headers) {
      const path = `/${files.size}`;
      files.set(path, { body, headers });
      return `http://127.0.0.1:${server.address().port}${path}`;
    },
    stop: () => server.close().closeAllConnections(),
  };
}

export function post(body, head = '') {
  return `<!doctype html><html lang="en"><title>Post</title><link rel="icon" href="data:,">${head}<main><h1>Post</h1>${body}</main>`;
}
