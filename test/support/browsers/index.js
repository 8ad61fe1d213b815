// One small interface over three engines, for the smoke suite. Each launcher takes `{ isDark }` and gives:
//   open(url)            loads a page
//   run(task, ...args)   calls a function in the page, and returns its JSON result
//   pointer(actions)     performs WebDriver pointer actions with a mouse
//   screenshot()         the viewport, as a PNG
//   close()
import { startChromium } from './chromium.js';
import { startFirefox } from './firefox.js';
import { startWebKit } from './webkit.js';

const LAUNCHERS = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit };

/** Those that `BROWSERS` lists, with commas between, or else Chromium alone. */
export const BROWSERS = (process.env.BROWSERS ?? 'chromium').split(',');

export function launch(name, options = {}) {
  if (!LAUNCHERS[name]) throw new Error(`BROWSERS may list ${Object.keys(LAUNCHERS).join(', ')}, but not ${name}.`);
  return LAUNCHERS[name](options);
}
