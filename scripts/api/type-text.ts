// Types as text. Our named types stay names, and whatever is computed, as from a zod schema, is spelled out.
import ts from 'typescript';

const indent = (text: string): string => text.replaceAll(/^/gm, '  ');
const block = (lines: string[]): string => (lines.length > 0 ? `{\n${indent(lines.join('\n'))}\n}` : '{}');
const angled = (parts: readonly string[] = []): string => (parts.length > 0 ? `<${parts.join(', ')}>` : '');
const modifiersOf = (node?: ts.Declaration): ts.ModifierFlags => (node ? ts.getCombinedModifierFlags(node) : 0);

export function isOurs(symbol: ts.Symbol): boolean {
  return symbol.declarations?.every((node) => !node.getSourceFile().fileName.includes('/node_modules/')) ?? false;
}

/** A generic alias such as `Omit`, whose result says more than its name. Those of other libraries are theirs to keep. */
function isComputation(alias: ts.Symbol): boolean {
  return isOurs(alias) || /\/node_modules\/(typescript|zod)\//.test(alias.declarations![0]!.getSourceFile().fileName);
}

function isHidden(node: ts.Declaration | undefined): boolean {
  if (!node) return false;
  const name = ts.getNameOfDeclaration(node);
  return (
    (name !== undefined && ts.isPrivateIdentifier(name)) ||
    (modifiersOf(node) & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0
  );
}

export class TypeText {
  /** Our named types that have been mentioned so far. */
  readonly mentioned = new Set<ts.Symbol>();
  readonly #checker: ts.TypeChecker;
  readonly #open = new Set<ts.Type>();

  /** The compiler forgets the name of a union such as `(typeof roles)[number]`. */
  readonly #unionNames = new Map<ts.Type, ts.Symbol>();

  constructor(checker: ts.TypeChecker) {
    this.#checker = checker;
  }

  addExport(symbol: ts.Symbol): void {
    if (!isOurs(symbol)) return;
    this.mentioned.add(symbol);
    const type = this.#checker.getDeclaredTypeOfSymbol(symbol);
    if (type.isUnion() && type.types.every((each) => each.isStringLiteral())) this.#unionNames.set(type, symbol);
  }

  /** With `only`, a class or an interface shows just the members of those names. */
  declaration(symbol: ts.Symbol, only?: readonly string[]): string {
    const { name, flags } = symbol;
    const value = (): ts.Type => this.#checker.getTypeOfSymbol(symbol);
    if (flags & ts.SymbolFlags.Function) {
      const overloads = value().getCallSignatures();
      return overloads.map((each) => `function ${name}${this.#signature(each, ': ')}`).join('\n');
    }
    if (flags & ts.SymbolFlags.Variable) return `const ${name}: ${this.#text(value())}`;

    const type = this.#checker.getDeclaredTypeOfSymbol(symbol);
    const node = symbol.declarations![0] as ts.DeclarationWithTypeParameterChildren;
    const head = name + angled(ts.getEffectiveTypeParameterDeclarations(node).map((each) => each.getText()));
    if (flags & ts.SymbolFlags.TypeAlias) return `type ${head} = ${this.#structure(type)}`;
    const isClass = (flags & ts.SymbolFlags.Class) !== 0;
    const foreignBases = (type.getBaseTypes() ?? []).filter(
      (base) => base.isClassOrInterface() && !isOurs(base.symbol),
    );
    const bases = foreignBases.map((base) => ` extends ${this.#text(base)}`).join('');
    const members = [...(isClass ? this.#statics(value(), only) : []), ...this.#members(type, only, true)];
    return `${isClass ? 'class' : 'interface'} ${head}${bases} ${block(members)}`;
  }

  #statics(type: ts.Type, only?: readonly string[]): string[] {
    const constructors = type.getConstructSignatures().filter(({ declaration }) => !isHidden(declaration));
    return [
      ...constructors.map((each) => `new ${this.#signature(each, ': ')}`),
      ...this.#members(type, only, true).map((line) => `static ${line}`),
    ];
  }

  #members(type: ts.Type, only?: readonly string[], ownOnly = false): string[] {
    const checker = this.#checker;
    const properties = checker
      .getPropertiesOfType(type)
      .filter((each) => !isHidden(each.declarations?.[0]) && (!only || only.includes(each.name)))
      .filter((each) => each.name !== 'prototype' && !(ownOnly && each.declarations && !isOurs(each)));
    return [
      ...type.getCallSignatures().map((each) => this.#signature(each, ': ')),
      ...checker.getIndexInfosOfType(type).map((it) => `[key: ${this.#text(it.keyType)}]: ${this.#text(it.type)}`),
      ...properties
        .map((each) => [checker.symbolToString(each), each] as const)
        .sort(([a], [b]) => a.localeCompare(b, 'en'))
        .flatMap(([name, each]) => this.#member(name, each)),
    ];
  }

  #member(name: string, symbol: ts.Symbol): string[] {
    const type = this.#checker.getTypeOfSymbol(symbol);
    const optional = (symbol.flags & ts.SymbolFlags.Optional) !== 0;
    const key = optional ? `${name}?` : name;
    if (symbol.flags & ts.SymbolFlags.Method) {
      const overloads = type.getNonNullableType().getCallSignatures();
      return overloads.map((each) => key + this.#signature(each, ': '));
    }
    const readonly =
      modifiersOf(symbol.valueDeclaration) & ts.ModifierFlags.Readonly ||
      (symbol.flags & ts.SymbolFlags.Accessor) === ts.SymbolFlags.GetAccessor;
    return [`${readonly ? 'readonly ' : ''}${key}: ${this.#text(type, optional)}`];
  }

  #signature(signature: ts.Signature, arrow: string): string {
    const generics = signature.typeParameters?.map((each) => {
      const constraint = each.getConstraint();
      return each.symbol.name + (constraint ? ` extends ${this.#text(constraint)}` : '');
    });
    const parameters = signature.parameters.map((each, at) => {
      const node = each.valueDeclaration as ts.ParameterDeclaration;
      const optional = this.#checker.isOptionalParameter(node);
      const name = (node.dotDotDotToken ? '...' : '') + (ts.isIdentifier(node.name) ? each.name : `arg${at}`);
      return `${name}${optional ? '?' : ''}: ${this.#text(this.#checker.getTypeOfSymbol(each), optional)}`;
    });
    return `${angled(generics)}(${parameters.join(', ')})${arrow}${this.#text(signature.getReturnType())}`;
  }

  #text(type: ts.Type, optional = false): string {
    const { aliasSymbol = this.#unionNames.get(type), aliasTypeArguments } = type;
    if (aliasSymbol && !(aliasTypeArguments && isComputation(aliasSymbol)))
      return this.#name(aliasSymbol) + angled(aliasTypeArguments?.map((each) => this.#text(each)));
    if (this.#open.has(type)) return '(itself)';
    this.#open.add(type);
    const text = this.#structure(type, optional);
    this.#open.delete(type);
    return text;
  }

  #structure(type: ts.Type, optional = false): string {
    const checker = this.#checker;
    if (type.isUnion()) return this.#union(type, optional);
    const isObject = (each: ts.Type): boolean => (each.flags & ts.TypeFlags.Object) !== 0;
    if (type.isIntersection()) {
      const isPlain = type.types.every((each) => isObject(each) && !checker.isArrayLikeType(each));
      return isPlain ? block(this.#members(type)) : type.types.map((each) => this.#text(each)).join(' & ');
    }
    if (!isObject(type)) return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);

    const { objectFlags, target } = type as ts.TypeReference;
    if (objectFlags & (ts.ObjectFlags.Reference | ts.ObjectFlags.ClassOrInterface)) {
      const all = objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type as ts.TypeReference) : [];
      const given = all.slice(0, target?.typeParameters?.length ?? 0).map((each) => this.#text(each));
      return checker.isTupleType(type) ? `[${given.join(', ')}]` : this.#name(type.symbol) + angled(given);
    }
    const [call, ...overloads] = type.getCallSignatures();
    const isFunction = call && overloads.length === 0 && type.getProperties().length === 0;
    return isFunction ? `(${this.#signature(call, ' => ')})` : block(this.#members(type));
  }

  #union(type: ts.UnionType, optional: boolean): string {
    // The compiler flattens `Role | undefined`, and keeps what was written as `origin`.
    const { origin } = type as { origin?: ts.Type };
    const parts = new Set((origin?.isUnion() ? origin : type).types.map((each) => this.#text(each)));
    if (optional) parts.delete('undefined');
    if (parts.has('true') && parts.delete('false') && parts.delete('true')) parts.add('boolean');
    return [...parts].sort().join(' | ');
  }

  #name(symbol: ts.Symbol): string {
    if (isOurs(symbol)) this.mentioned.add(symbol);
    return symbol.name;
  }
}
