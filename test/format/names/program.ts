import ts from 'typescript';

const RULES_FOLDER = 'shared';

const isOwn = (path) => !path.includes('node_modules');

function descendants(node, found = []) {
  found.push(node);
  node.forEachChild((child) => void descendants(child, found));
  return found;
}

/** Every syntax node of the rules, with their type checker. `edit` may alter a file as it is read. */
export function compileRules(edit = (text) => text) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const rulesOnly = {
    compilerOptions: { ...config.compilerOptions, lib: ['ES2023'], types: [] },
    include: [RULES_FOLDER],
  };
  const { options, fileNames } = ts.parseJsonConfigFileContent(rulesOnly, ts.sys, process.cwd());
  const host = ts.createCompilerHost(options, true);
  host.readFile = (path) => {
    const text = ts.sys.readFile(path);
    return text && isOwn(path) ? edit(text) : text;
  };
  const program = ts.createProgram(fileNames, options, host);
  return {
    checker: program.getTypeChecker(),
    nodes: fileNames.flatMap((path) => descendants(program.getSourceFile(path))),
  };
}

/** The calls of functions or methods of these names. */
export function callsOf(nodes, ...names) {
  return nodes
    .filter(ts.isCallExpression)
    .filter(({ expression }) => names.includes((expression.name ?? expression).text));
}
