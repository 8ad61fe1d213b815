// Compiles the AssemblyScript kernels, and writes the modules that `#kernel` and `#states-kernel` resolve to.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { areLifeCounts } from '../engine/rules/counting.ts';
import { NAMED_RULES } from '../engine/rules/names.ts';
import { parseRule } from '../engine/rules/rule-parser.ts';
import { compile as compileCircuits } from '../engine/universe/compiler/compile.ts';
import { FIRST_NODE } from '../engine/universe/kernel/layout.ts';
import { unrolledSource } from '../engine/universe/kernel/unroll.ts';
import { binOf, write } from './files.ts';

/** Source texts by path. */
type Sources = Record<string, string>;

interface WasmModule {
  readonly name: string;
  /** Folders of engine/universe that hold a `layout.ts` and `assembly/`: its own, then any that it imports from. */
  readonly folders: readonly string[];
  /** Starts the names of the two JS modules that load it. */
  readonly prefix: string;
  /** Enough for its scratch space, which it uses without asking. */
  readonly pages: number;
  readonly flags?: readonly string[];
  readonly generated?: Sources;
}

const OUT = 'dist/kernel';
const PAGE_BYTES = 2 ** 16;
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd'];
/** About wasm64, which the kernels are not built for. */
const POINTER_WIDTH_WARNING = ['--disableWarning', '201'];

const LIFE: WasmModule = {
  name: 'life',
  folders: ['kernel'],
  prefix: '',
  pages: Math.ceil(FIRST_NODE / PAGE_BYTES),
  flags: ['--importTable'],
  generated: { 'kernel/assembly/unrolled.ts': unrolledSource() },
};
const STATES: WasmModule = { name: 'states', folders: ['states', 'kernel'], prefix: 'states-', pages: 23 };

function sourcesOf({ folders, generated }: WasmModule): Sources {
  const paths = folders.flatMap((folder) => [
    `${folder}/layout.ts`,
    ...readdirSync(`engine/universe/${folder}/assembly`).map((name) => `${folder}/assembly/${name}`),
  ]);
  // A decorator on a function is not TypeScript, so the sources say it in a comment that linters can read.
  const read = (path: string): string =>
    readFileSync(`engine/universe/${path}`, 'utf8').replace(/@inline\s+\*\//g, '$& @inline');
  return { ...Object.fromEntries(paths.map((path) => [path, read(path)])), ...generated };
}

function compile(module: WasmModule): void {
  const sources = sourcesOf(module);
  const stage = `dist/assembly/${module.name}`;
  const wasm = `${OUT}/${module.name}.wasm`;
  const args = [
    `${stage}/${module.folders[0]}/assembly/index.ts`,
    '--outFile',
    wasm,
    '--initialMemory',
    `${module.pages}`,
    ...FLAGS,
    ...(module.flags ?? []),
  ];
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

/** `inBytes` and `inWorkerd` are more code for each. */
function writeLoaders({ name, prefix }: WasmModule, inBytes = '', inWorkerd = ''): void {
  write(
    `${OUT}/${prefix}bytes.js`,
    `export default () => {
  const text = atob('${readFileSync(`${OUT}/${name}.wasm`).toString('base64')}');
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new WebAssembly.Module(bytes);
};
${inBytes}`,
  );
  // workerd compiles no wasm from bytes, only what the Worker imports.
  write(
    `${OUT}/${prefix}workerd.js`,
    `import module from './${name}.wasm';\nexport default () => module;\n${inWorkerd}`,
  );
}

/** Writes the circuits of the named rules, which a Worker can't compile, and returns the code that imports them. */
function precompileNamedRules(): string {
  const rules = Object.keys(NAMED_RULES).map((name) => parseRule(name).rule);
  const { wasm, circuits } = compileCircuits(
    rules.flatMap(({ phases }) => phases).filter(({ counts }) => !areLifeCounts(counts)),
  );
  writeFileSync(`${OUT}/circuits.wasm`, wasm);
  return `import circuits from './circuits.wasm';
export const precompiled = { module: circuits, circuits: ${JSON.stringify(circuits)} };
`;
}

export function buildKernel(): void {
  compile(LIFE);
  compile(STATES);
  writeLoaders(LIFE, 'export const precompiled = null;\n', precompileNamedRules());
  writeLoaders(STATES);
  write(
    `${OUT}/index.d.ts`,
    `export default function compileKernel(): WebAssembly.Module;
/** Null wherever rules can be compiled as they are needed. */
export const precompiled: {
  readonly module: WebAssembly.Module;
  readonly circuits: readonly { readonly key: string; readonly operations: number }[];
} | null;
`,
  );
}
