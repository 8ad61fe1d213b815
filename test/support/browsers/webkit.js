// WebKitGTK's MiniBrowser over classic WebDriver. It has no headless mode, so it runs on a virtual screen.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { callOf, mouseActions, startGroup, VIEWPORT } from './driver.js';

const START_ATTEMPTS = 300;
const TOOLBAR_HEIGHT = 40;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function untilListening(origin) {
  for (let attempt = 0; attempt < START_ATTEMPTS; attempt++) {
    if (await fetch(`${origin}/status`).catch(() => null)) return;
    await setTimeout(100);
  }
  throw new Error('WebKitWebDriver did not start. .ci/install-browsers installs it on Debian.');
}

export async function startWebKit({ isDark }) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const driver = await startGroup(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`],
    {
      GTK_THEME: isDark ? 'Adwaita:dark' : 'Adwaita',
    },
  );
  async function send(method, path, body) {
    const response = await fetch(origin + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await untilListening(origin);
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  await send('POST', `${session}/window/rect`, { width: VIEWPORT.width, height: VIEWPORT.height + TOOLBAR_HEIGHT });
  return {
    open: (url) => send('POST', `${session}/url`, { url }),
    run: async (task, ...args) =>
      JSON.parse(await send('POST', `${session}/execute/sync`, { script: `return ${callOf(task, args)}`, args: [] })),
    pointer: (actions) => send('POST', `${session}/actions`, { actions: mouseActions(actions) }),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(driver.stop),
  };
}
