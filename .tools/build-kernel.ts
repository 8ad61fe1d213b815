// Compiles the AssemblyScript kernels, and writes the modules that `#kernel` and `#states-kernel` resolve to.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { FIRST_NODE } from '../engine/universe/kernel/layout.ts';
import { unrolledSource } from '../engine/universe/kernel/unroll.ts';
import { binOf, write } from './files.ts';

/** Source texts by path. */
type Sources = Record<string, string>;

interface WasmModule {
  readonly name: string;
  /** Holds `layout.ts` and `assembly/`. */
  readonly folder: string;
  /** Starts the names of the two JS modules that load it. */
  readonly prefix: string;
  /** Enough for its scratch space, which it uses without asking. */
  readonly pages: number;
  readonly generated?: Sources;
}

const OUT = 'dist/kernel';
const PAGE_BYTES = 2 ** 16;
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd'];
/** About wasm64, which the kernels are not built for. */
const POINTER_WIDTH_WARNING = ['--disableWarning', '201'];

const MODULES: readonly WasmModule[] = [
  {
    name: 'life',
    folder: 'engine/universe/kernel',
    prefix: '',
    pages: Math.ceil(FIRST_NODE / PAGE_BYTES),
    generated: { 'assembly/unrolled.ts': unrolledSource() },
  },
  { name: 'states', folder: 'engine/universe/states', prefix: 'states-', pages: 23 },
];

function sourcesOf({ folder, generated }: WasmModule): Sources {
  const paths = ['layout.ts', ...readdirSync(`${folder}/assembly`).map((name) => `assembly/${name}`)];
  // A decorator on a function is not TypeScript, so the sources say it in a comment that linters can read.
  const read = (path: string): string =>
    readFileSync(`${folder}/${path}`, 'utf8').replace(/@inline\s+\*\//g, '$& @inline');
  return { ...Object.fromEntries(paths.map((path) => [path, read(path)])), ...generated };
}

function compile(module: WasmModule): void {
  const sources = sourcesOf(module);
  const stage = `dist/assembly/${module.name}`;
  const wasm = `${OUT}/${module.name}.wasm`;
  const args = [`${stage}/assembly/index.ts`, '--outFile', wasm, '--initialMemory', `${module.pages}`, ...FLAGS];
  const digest = createHash('sha256')
    .update(JSON.stringify([sources, args]))
    .digest('hex');
  const stamp = `${stage}/compiled`;
  if (existsSync(wasm) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  for (const [path, text] of Object.entries(sources)) write(`${stage}/${path}`, text);
  const compiler = binOf('assemblyscript', 'asc');
  execFileSync(process.execPath, ['--enable-source-maps', compiler, ...args, ...POINTER_WIDTH_WARNING], {
    stdio: 'inherit',
  });
  write(stamp, digest);
}

function writeLoaders({ name, prefix }: WasmModule): void {
  write(
    `${OUT}/${prefix}bytes.js`,
    `export default () => {
  const text = atob('${readFileSync(`${OUT}/${name}.wasm`).toString('base64')}');
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new WebAssembly.Module(bytes);
};
`,
  );
  // workerd compiles no wasm from bytes, only what the Worker imports.
  write(`${OUT}/${prefix}workerd.js`, `import module from './${name}.wasm';\nexport default () => module;\n`);
}

export function buildKernel(): void {
  for (const module of MODULES.filter(({ folder }) => existsSync(`${folder}/assembly`))) {
    compile(module);
    writeLoaders(module);
  }
  write(`${OUT}/index.d.ts`, 'export default function compileKernel(): WebAssembly.Module;\n');
}
