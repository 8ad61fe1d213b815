// Firefox over WebDriver BiDi, which needs no driver program.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import WebSocket from 'ws';
import { callOf, mouseActions, startGroup, VIEWPORT } from './driver.js';

const OFFLINE = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

function newProfile(preferences) {
  const folder = mkdtempSync(join(tmpdir(), 'life-firefox-'));
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(folder, 'user.js'), lines.join(''));
  return folder;
}

function addressOf({ stderr, exited }) {
  return new Promise((resolve, reject) => {
    let log = '';
    stderr.on('data', (text) => {
      log += text;
      const address = /BiDi listening on (\S+)\s/.exec(log)?.[1];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(`Firefox ended early: ${log}`)));
  });
}

async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');
  const waiting = [];
  socket.on('message', (data) => {
    const reply = JSON.parse(data);
    waiting[reply.id]?.(reply);
  });
  return async (method, params) => {
    const reply = await new Promise((resolve) => {
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params }));
    });
    if (reply.error) throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  };
}

export async function startFirefox({ isDark }) {
  const profile = newProfile({
    ...OFFLINE,
    'ui.systemUsesDarkTheme': isDark ? 1 : 0,
    'layout.css.prefers-color-scheme.content-override': isDark ? 0 : 1,
  });
  const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
  const firefox = await startGroup(process.env.FIREFOX_PATH ?? 'firefox-esr', flags, { HOME: profile });
  const send = await connect(await addressOf(firefox));
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: VIEWPORT });
  return {
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async run(task, ...args) {
      const call = { expression: callOf(task, args), target: { context }, awaitPromise: true };
      const { result, exceptionDetails } = await send('script.evaluate', call);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
    pointer: (actions) => send('input.performActions', { context, actions: mouseActions(actions) }),
    screenshot: async () => Buffer.from((await send('browsingContext.captureScreenshot', { context })).data, 'base64'),
    async close() {
      await firefox.stop();
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
