// Draws every picture in the docs again, from the link beside it, and takes the screenshots again.
import './screenshots.js';
import { rmSync } from 'node:fs';
import app from '../worker/index.ts';
import { DOCUMENTS, picturesIn } from './documents.ts';
import { write } from './files.ts';

rmSync('docs/pictures', { recursive: true, force: true });
for (const { file, link, init } of DOCUMENTS.flatMap(picturesIn))
  write(file, new Uint8Array(await (await app.request(link, init)).arrayBuffer()));
