// npm run bench -- [section [filter]]. docs/performance.md says what each section measures.
import { cpus } from 'node:os';
import { atTheEdge } from './edge.js';
import { growth, smallCases } from './engine.js';
import { finding } from './find.js';
import { freePlan } from './free.js';
import { againstGolly } from './golly.js';
import { againstRelease } from './kernels.js';
import { library } from './library.js';
import { mixedLoad, throughput } from './load.js';
import { markdown } from './markdown.js';
import { pictures } from './pictures.js';
import { backdrop, widget } from './widget.js';
import { worstRequests } from './worst.js';

const SECTIONS = {
  golly: againstGolly,
  kernels: againstRelease,
  edge: atTheEdge,
  small: smallCases,
  growth,
  library,
  find: finding,
  pictures,
  widget,
  backdrop,
  markdown,
  throughput,
  mixed: mixedLoad,
  free: freePlan,
  worst: worstRequests,
};
const [section, filter] = process.argv.slice(2);
if (section && !SECTIONS[section]) throw new Error(`The sections are ${Object.keys(SECTIONS).join(', ')}.`);

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
for (const name of section ? [section] : Object.keys(SECTIONS)) await SECTIONS[name](filter);
