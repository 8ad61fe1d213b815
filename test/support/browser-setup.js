import { findChromium } from '../../.tools/chromium.js';
import { startWorker, WITH_ASSETS } from './workerd.js';

export default async function setup({ provide }) {
  findChromium();
  const { origin, stop } = await startWorker(WITH_ASSETS);
  provide('service', origin);
  return stop;
}
