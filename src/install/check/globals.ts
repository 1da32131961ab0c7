/** What the client's scripts would put on `window`, and the members of those objects once the page has loaded. */

import type { AnyNode, Class, ObjectExpression } from 'acorn';
import { full, recursive } from 'acorn-walk';
import type { Script } from './sources.js';

const WINDOW = /^(window|globalThis|self)\./;

export interface Member {
  /** What it is set to. Null for a field with no value. */
  value: AnyNode | null;
  /** What `toString` would give, if it is a function. */
  source: string;
}

export interface Instance {
  members: Map<string, Member>;
  /** The text of its class, and of those that it extends. */
  code: string;
}

/** A piece of syntax, with the text that its positions are in. */
interface Code<Node = AnyNode> {
  node: Node;
  text: string;
}

const textOf = ({ node, text }: Code): string => text.slice(node.start, node.end);
const keyOf = (key: AnyNode): string => (key.type === 'Literal' ? `${key.value}` : 'name' in key ? `${key.name}` : '');
export const isFunction = (node: AnyNode | null | undefined): boolean => !!node?.type.endsWith('FunctionExpression');

/** The dotted name in `a.b.c`. Empty for any other expression. */
export function pathOf(node: AnyNode): string {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'ThisExpression') return 'this';
  if (node.type !== 'MemberExpression' || (node.computed && node.property.type !== 'Literal')) return '';
  const owner = pathOf(node.object);
  return owner && `${owner}.${keyOf(node.property)}`;
}

/** The value at the end of `a = b = value`. */
const finalValue = (node: AnyNode): AnyNode => (node.type === 'AssignmentExpression' ? finalValue(node.right) : node);

function memberFrom({ node, text }: Code): Member {
  if (node.type !== 'MethodDefinition' && node.type !== 'Property' && node.type !== 'PropertyDefinition')
    return { value: node, source: textOf({ node, text }) };
  const isMethod = node.type === 'MethodDefinition' || (node.type === 'Property' && node.method);
  return { value: node.value ?? null, source: textOf({ node: isMethod ? node : (node.value ?? node), text }) };
}

export class Globals {
  /** Classes and variables by name. Scopes are not told apart, and the last one wins. */
  readonly #declared = new Map<string, Code>();
  /** What is assigned to each dotted name, such as `window.game` or `Game.prototype.send`. */
  readonly #assigned = new Map<string, Code>();

  constructor(scripts: Script[]) {
    for (const { text, program } of scripts) {
      full(program, (node) => this.#note(node as AnyNode, text));
      if (program.sourceType === 'script') for (const node of program.body) this.#noteTopLevel(node, text);
    }
  }

  has(name: string): boolean {
    return this.#assigned.has(`window.${name}`);
  }

  /** Undefined unless the global is a plain object, or is made from a class of these scripts. */
  instance(name: string): Instance | undefined {
    const value = this.#resolve(this.#assigned.get(`window.${name}`));
    const instance: Instance = { members: new Map(), code: '' };
    if (value?.node.type === 'ObjectExpression') {
      for (const [key, code] of propertiesOf(value.node, value.text)) instance.members.set(key, memberFrom(code));
    } else if (value?.node.type !== 'NewExpression' || !this.#construct(instance, pathOf(value.node.callee)))
      return undefined;
    // Another script may patch a method. A field that it sets may not be there yet at start-up.
    for (const owner of [`window.${name}`, name]) this.#addAssigned(instance, owner);
    return instance;
  }

  #note(node: AnyNode, text: string): void {
    if (node.type === 'ClassDeclaration' && node.id) this.#declared.set(node.id.name, { node, text });
    if (node.type === 'VariableDeclarator' && node.init && /^(New|Class|Object)Expression$/.test(node.init.type))
      this.#declared.set(pathOf(node.id), { node: node.init, text });
    if (node.type === 'AssignmentExpression') this.#assign(pathOf(node.left), { node: finalValue(node), text });
    if (node.type !== 'CallExpression' || pathOf(node.callee) !== 'Object.assign') return;
    const [target, ...sources] = node.arguments;
    const properties = sources.flatMap((it) => (it.type === 'ObjectExpression' ? propertiesOf(it, text) : []));
    for (const [key, code] of properties) this.#assign(`${target && pathOf(target)}.${key}`, code);
  }

  #noteTopLevel(node: AnyNode, text: string): void {
    if (node.type !== 'VariableDeclaration' || node.kind !== 'var') return;
    for (const { id, init } of node.declarations) if (init) this.#assign(`window.${pathOf(id)}`, { node: init, text });
  }

  #assign(path: string, code: Code): void {
    const name = path.replace(WINDOW, 'window.');
    // Clearing a global, as on logging out, does not say what it held.
    if (code.node.type !== 'Literal' || !this.#assigned.has(name)) this.#assigned.set(name, code);
  }

  /** Follows names to the expression that they stand for. */
  #resolve(start: Code | undefined): Code | undefined {
    const seen = new Set<Code>();
    let code = start;
    while (code && !seen.has(code)) {
      seen.add(code);
      const node = code.node.type === 'Property' ? code.node.value : code.node;
      const path = pathOf(node).replace(WINDOW, 'window.');
      if (!path) return { node, text: code.text };
      code = this.#declared.get(path) ?? this.#assigned.get(path);
    }
    return undefined;
  }

  /** Adds the members that `new` gives. False if there is no such class. */
  #construct(instance: Instance, className: string): boolean {
    const chain = new Map<string, Code<Class>>();
    for (let name = className; !chain.has(name); ) {
      const { node, text = '' } = this.#declared.get(name) ?? {};
      if (node?.type !== 'ClassDeclaration' && node?.type !== 'ClassExpression') break;
      chain.set(name, { node, text });
      instance.code += textOf({ node, text });
      name = node.superClass ? pathOf(node.superClass) : '';
    }
    const constructors: Code[] = [];
    const texts = new Map<AnyNode, string>();
    for (const [name, { node: definition, text }] of [...chain].reverse()) {
      for (const node of definition.body.body) {
        if (node.type === 'StaticBlock' || node.static) continue;
        if (node.value) texts.set(node.value, text);
        if (node.type === 'MethodDefinition' && node.kind === 'constructor')
          constructors.push({ node: node.value, text });
        else instance.members.set(keyOf(node.key), memberFrom({ node, text }));
      }
      this.#addAssigned(instance, `${name}.prototype`);
    }
    addFields(instance, constructors, texts);
    return chain.size > 0;
  }

  #addAssigned({ members }: Instance, owner: string): void {
    for (const [path, code] of this.#assigned) {
      const member = path.startsWith(`${owner}.`) && memberFrom(code);
      if (member && isFunction(member.value)) members.set(path.slice(owner.length + 1), member);
    }
  }
}

function propertiesOf({ properties }: ObjectExpression, text: string): [string, Code][] {
  return properties.flatMap((node) => (node.type === 'Property' ? [[keyOf(node.key), { node, text }]] : []));
}

/** The fields that the constructors set, by themselves or through the methods that they call. Callbacks run later. */
function addFields({ members }: Instance, constructors: Code[], texts: Map<AnyNode, string>): void {
  const ownKey = (node: AnyNode): string => pathOf(node).match(/^this\.([^.]+)$/)?.[1] ?? '';
  const entered = new Set<AnyNode>();
  const enter = ({ node: method, text }: Code): void => {
    if (entered.has(method) || !('params' in method)) return;
    entered.add(method);
    recursive(method.body, undefined, {
      Function: () => undefined,
      AssignmentExpression(node, state, visit) {
        visit(node.right, state);
        // Binding a method to its object leaves it the same method.
        if (isFunction(members.get(ownKey(node.left))?.value) && !isFunction(node.right)) return;
        members.set(ownKey(node.left), memberFrom({ node: finalValue(node), text }));
      },
      CallExpression(node, state, visit) {
        for (const part of [node.callee, ...node.arguments]) visit(part, state);
        const [target, fields] = node.arguments;
        const isOwnAssign = pathOf(node.callee) === 'Object.assign' && target?.type === 'ThisExpression';
        if (isOwnAssign && fields?.type === 'ObjectExpression')
          for (const [key, code] of propertiesOf(fields, text)) members.set(key, memberFrom(code));
        const called = members.get(ownKey(node.callee))?.value;
        if (called) enter({ node: called, text: texts.get(called) ?? text });
      },
    });
  };
  constructors.forEach(enter);
}
