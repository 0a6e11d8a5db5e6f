// The rules for imports that can be checked in one package's sources alone.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

export interface Import {
  /** The importing file, from the package's `src`. */
  file: string;
  specifier: string;
  /** Whether compiling removes it. `import { type A }` still loads the module. */
  typeOnly: boolean;
  /** Whether it is an `export *`. */
  wildcard: boolean;
}

/** They gather a package's exports, so they import from every folder. */
const entryFiles = ['index.ts', 'internal.ts', 'runners.ts'];

function importsIn(file: string, text: string): Import[] {
  const found: Import[] = [];
  const add = (node: ts.Node | undefined, typeOnly: boolean, wildcard = false): void => {
    if (node && ts.isStringLiteralLike(node)) found.push({ file, specifier: node.text, typeOnly, wildcard });
  };
  const visit = (node: ts.Node): void => {
    if (ts.isImportDeclaration(node)) {
      add(node.moduleSpecifier, node.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword);
    } else if (ts.isExportDeclaration(node)) {
      add(node.moduleSpecifier, node.isTypeOnly, !node.exportClause || ts.isNamespaceExport(node.exportClause));
    } else if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) {
      add(node.argument.literal, true);
    } else if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      add(node.arguments[0], false);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return found;
}

/** Every import and re-export under `src`: static, dynamic and of types. */
export function readImports(src: string): Import[] {
  return readdirSync(src, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .flatMap((file) => importsIn(file, readFileSync(join(src, file), 'utf8')));
}

/** The file that a relative import names, from `src`. */
export function importedFile({ file, specifier }: Import): string | undefined {
  return specifier.startsWith('.') ? join(dirname(file), specifier).replace(/\.js$/, '.ts') : undefined;
}

/** For each file or folder, the siblings that it imports, and by which imports. A folder's name ends in `/`. */
type Graph = Map<string, Map<string, string[]>>;

function siblingGraph(imports: readonly Import[]): Graph {
  const graph: Graph = new Map();
  for (const each of imports) {
    const target = importedFile(each);
    if (!target || target === each.file || entryFiles.includes(each.file) || entryFiles.includes(target)) continue;
    const [fromParts, toParts] = [each.file.split(/(?<=\/)/), target.split(/(?<=\/)/)];
    const depth = fromParts.findIndex((part, at) => part !== toParts[at]) + 1;
    const [from, to] = [fromParts.slice(0, depth).join(''), toParts.slice(0, depth).join('')];
    const edges = graph.get(from) ?? new Map<string, string[]>();
    graph.set(from, edges.set(to, [...(edges.get(to) ?? []), `${each.file} imports ${target}`]));
  }
  return graph;
}

function shortestCycle(graph: Graph, start: string): string[] | undefined {
  // The map grows while it is gone through, which makes the search breadth-first.
  const paths = new Map([[start, [start]]]);
  for (const [node, path] of paths) {
    for (const next of graph.get(node)?.keys() ?? []) {
      if (next === start) return path;
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return undefined;
}

/**
 * Among the files and sub-folders of one folder, no cycle may pass through a sub-folder. Describes the shortest cycle
 * of each folder that is in one, with the imports that make it.
 */
export function folderCycles(imports: readonly Import[]): string[] {
  const graph = siblingGraph(imports);
  const described = new Map<string, string>();
  for (const folder of [...graph.keys()].filter((node) => node.endsWith('/'))) {
    const cycle = shortestCycle(graph, folder);
    if (!cycle) continue;
    const key = cycle.toSorted().join();
    const causes = new Set(cycle.flatMap((node, at) => graph.get(node)!.get(cycle[at + 1] ?? folder)!));
    if (!described.has(key)) described.set(key, [[...cycle, folder].join(' -> '), ...causes].join('\n  '));
  }
  return [...described.values()];
}
