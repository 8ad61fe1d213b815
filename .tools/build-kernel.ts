// Compiles the AssemblyScript kernels, and writes the two modules that `#kernel` resolves to.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { unrolledSource } from '../engine/universe/kernel/unroll.ts';
import { binOf, write } from './files.ts';

const KERNEL = 'engine/universe/kernel';
const STAGE = 'dist/assembly';
const OUT = 'dist/kernel';
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--initialMemory', '1'];
/** About wasm64, which the kernels are not built for. */
const POINTER_WIDTH_WARNING = ['--disableWarning', '201'];

function stagedSources(): [path: string, text: string][] {
  const paths = ['layout.ts', ...readdirSync(`${KERNEL}/assembly`).map((name) => `assembly/${name}`)];
  // A decorator on a function is not TypeScript, so the sources say it in a comment that linters can read.
  const read = (path: string): string =>
    readFileSync(`${KERNEL}/${path}`, 'utf8').replace(/@inline\s+\*\//g, '$& @inline');
  return [...paths.map((path): [string, string] => [path, read(path)]), ['assembly/unrolled.ts', unrolledSource()]];
}

function compile(): void {
  const sources = stagedSources();
  const digest = createHash('sha256')
    .update(JSON.stringify([sources, FLAGS]))
    .digest('hex');
  const stamp = `${STAGE}/compiled`;
  if (existsSync(`${OUT}/life.wasm`) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  for (const [path, text] of sources) write(`${STAGE}/${path}`, text);
  const args = [`${STAGE}/assembly/index.ts`, '--outFile', `${OUT}/life.wasm`, ...FLAGS, ...POINTER_WIDTH_WARNING];
  execFileSync(process.execPath, ['--enable-source-maps', binOf('assemblyscript', 'asc'), ...args], {
    stdio: 'inherit',
  });
  write(stamp, digest);
}

export function buildKernel(): void {
  compile();
  write(
    `${OUT}/bytes.js`,
    `export default () => {
  const text = atob('${readFileSync(`${OUT}/life.wasm`).toString('base64')}');
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new WebAssembly.Module(bytes);
};
`,
  );
  // workerd compiles no wasm from bytes, only what the Worker imports.
  write(`${OUT}/workerd.js`, "import module from './life.wasm';\nexport default () => module;\n");
  write(`${OUT}/index.d.ts`, 'export default function compileKernel(): WebAssembly.Module;\n');
}
