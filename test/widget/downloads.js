import { gzipSync } from 'node:zlib';

const FIGURE = `callouts="text@43,24:Eater;arrow@20,20,26,14" tour="0@-4,-4,80,44:The gun;120@32,20,24,15,hold2:They meet"`;

/** Common tags, and the most that all their scripts may weigh, gzipped. */
export const TAGS = [
  { name: 'A glider', attributes: 'seed="glider"', limit: 17_000 },
  { name: 'A gun', attributes: 'seed="gosper-gun"', limit: 20_000 },
  { name: 'An inline RLE', attributes: 'seed="x = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!"', limit: 24_000 },
  { name: 'A glider on a torus', attributes: 'seed="glider" wrap', limit: 24_000 },
  { name: 'A soup on a torus', attributes: 'seed="7" wrap cols="64" rows="40"', limit: 24_000 },
  { name: 'Controls', attributes: 'seed="gosper-gun" controls', limit: 32_000 },
  { name: 'A layout, callouts and a tour', attributes: `seed="gosper-gun;eater@41,27" ${FIGURE}`, limit: 34_000 },
];

export async function gzippedSize(urls) {
  const files = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0);
}
