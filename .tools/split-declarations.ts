// A bundler gives each module to one chunk, whole. A file of helpers that the core uses once would then bring along
// all that lazy chunks use of it. This makes a module of each declaration, so that they can part ways.
import type { Plugin } from 'rolldown';
import { type ESTree, parseSync, transformSync } from 'rolldown/utils';

/** From TypeScript to what a browser gets. A field with no initial value needs no declaration there. */
export const COMPILING = {
  target: 'es2022',
  typescript: { removeClassFieldsWithoutInitializer: true },
  assumptions: { setPublicClassFields: true },
};

/** The folders whose files many chunks share. Splitting the others would only slow the build. */
const ENGINE_FILE = /engine.(base|base.prices|cells|topology|drawing|figure|seeds|formats|rules).[\w-]+\.ts$/;
const PART = /\?declaration=\w+\.js$/;

interface Declaration {
  readonly name: string;
  readonly code: string;
  readonly isExported: boolean;
}

/** Undefined for anything but one constant, function or class: such a statement may depend on those around it. */
function declarationOf(statement: ESTree.Statement, code: string): Declaration | undefined {
  const isExported = statement.type === 'ExportNamedDeclaration';
  const node = isExported ? statement.declaration : statement;
  let name: string | undefined;
  if (node?.type === 'FunctionDeclaration' || node?.type === 'ClassDeclaration') name = node.id?.name;
  if (node?.type === 'VariableDeclaration' && node.kind === 'const' && node.declarations.length === 1) {
    const [{ id }] = node.declarations;
    if (id.type === 'Identifier') name = id.name;
  }
  return node && name ? { name, code: code.slice(node.start, node.end), isExported } : undefined;
}

/** The modules that take a file's place, by their ids; or none, if it can't be split. */
function split(path: string, source: string): Map<string, string> {
  const { code } = transformSync(path, source, { ...COMPILING, tsconfig: false });
  const { body } = parseSync(path, code).program;
  const isImport = (statement: ESTree.Statement): boolean => statement.type === 'ImportDeclaration';
  const imports = body.filter(isImport).map(({ start, end }) => code.slice(start, end));
  const declarations = body.filter((one) => !isImport(one)).map((statement) => declarationOf(statement, code));
  const modules = new Map<string, string>();
  if (declarations.length < 2 || !declarations.every((one) => one !== undefined)) return modules;
  const idOf = ({ name }: Declaration): string => `${path}?declaration=${name}.js`;
  const link = (verb: string, one: Declaration): string => `${verb} { ${one.name} } from ${JSON.stringify(idOf(one))};`;
  for (const declaration of declarations) {
    // A word that only looks like a sibling's name gives an unused import, which costs nothing.
    const words = new Set(declaration.code.match(/[\w$]+/g));
    const siblings = declarations.filter((other) => other !== declaration && words.has(other.name));
    const lines = [...imports, ...siblings.map((sibling) => link('import', sibling)), `export ${declaration.code}`];
    modules.set(idOf(declaration), lines.join('\n'));
  }
  return modules.set(path, declarations.flatMap((one) => (one.isExported ? link('export', one) : [])).join('\n'));
}

export function splitDeclarations(): Plugin {
  const modules = new Map<string, string>();
  return {
    name: 'split-declarations',
    resolveId: { filter: { id: PART }, handler: (id) => ({ id, moduleSideEffects: false }) },
    load: { filter: { id: PART }, handler: (id) => modules.get(id) },
    transform: {
      filter: { id: ENGINE_FILE },
      handler(source, path) {
        if (!modules.has(path)) for (const [id, code] of split(path, source)) modules.set(id, code);
        return modules.get(path);
      },
    },
  };
}
