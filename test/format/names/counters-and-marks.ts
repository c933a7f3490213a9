import ts from 'typescript';
import { callsOf } from './program';

function definitionOf(checker, node) {
  const symbol = checker.getSymbolAtLocation(node);
  const isImported = symbol && symbol.flags & ts.SymbolFlags.Alias;
  return (isImported ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration?.initializer;
}

/** The text that an expression stands for, with * for each part that is known only in play. */
function textOf(checker, node) {
  if (!node) return null;
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isTemplateExpression(node)) {
    return [node.head, ...node.templateSpans.map(({ literal }) => literal)]
      .map(({ text }) => text)
      .join('*');
  }
  if (ts.isArrowFunction(node)) return textOf(checker, node.body);
  if (ts.isCallExpression(node)) return textOf(checker, node.expression);
  return textOf(checker, definitionOf(checker, node));
}

function keysOf(checker, node) {
  if (ts.isConditionalExpression(node)) {
    return [node.whenTrue, node.whenFalse].flatMap((branch) => keysOf(checker, branch));
  }
  if (ts.isParenthesizedExpression(node)) return keysOf(checker, node.expression);
  if (ts.isBinaryExpression(node)) return keysOf(checker, node.right);
  if (ts.isIdentifier(node)) {
    const definition = definitionOf(checker, node);
    return definition ? keysOf(checker, definition) : [];
  }
  if (!ts.isObjectLiteralExpression(node)) return [];
  return node.properties.flatMap(({ name, expression }) => {
    if (!name) return keysOf(checker, expression);
    return ts.isComputedPropertyName(name) ? textOf(checker, name.expression) : name.text;
  });
}

/** The marks that spells lend are the keys of one type. It throws if that is renamed. */
function lentNames(checker, nodes) {
  const lent = nodes.find((node) => ts.isTypeAliasDeclaration(node) && node.name.text === 'Lent');
  return checker
    .getTypeAtLocation(lent.name)
    .getProperties()
    .map(({ name }) => `lent mark ${name}`);
}

/** The counters that rules count or read, and the keys of the marks that they set. */
export function counterAndMarkNames({ checker, nodes }) {
  const counters = callsOf(nodes, 'count', 'counter').map((call) =>
    textOf(checker, call.arguments[1]),
  );
  const marks = [
    ...callsOf(nodes, 'mark').map((call) => call.arguments.at(-1)),
    ...nodes
      .filter(({ name, initializer }) => name?.text === 'marks' && initializer)
      .map(({ initializer }) => initializer),
  ].flatMap((node) => keysOf(checker, node));
  return [
    ...counters
      .filter((counter) => /\w/.test(counter ?? ''))
      .map((counter) => `counter ${counter}`),
    ...marks.filter(Boolean).map((mark) => `mark ${mark}`),
    ...lentNames(checker, nodes),
  ];
}
