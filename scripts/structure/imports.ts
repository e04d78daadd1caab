import { posix } from "node:path";
import { transform } from "lightningcss";
import { parseSync, Visitor } from "vite";

function inScript(file, text) {
  const { program, errors } = parseSync(file, text);
  const lineAt = (offset) => text.slice(0, offset).split("\n").length;
  const [error] = errors;
  if (error)
    throw Object.assign(new Error(error.message), { loc: { line: lineAt(error.labels[0]?.start ?? 0) } });
  const found = [];
  function add(node) {
    if (node) found.push({ specifier: node.value, line: lineAt(node.start) });
  }
  const addSource = ({ source }) => add(source);
  new Visitor({
    ImportDeclaration: addSource,
    ImportExpression: addSource,
    ExportAllDeclaration: addSource,
    ExportNamedDeclaration: addSource,
    TSImportType: addSource,
  }).visit(program);
  return found.filter(({ specifier }) => specifier === undefined || specifier.startsWith("."));
}

function inStyles(filename, text) {
  const { dependencies } = transform({ filename, code: Buffer.from(text), analyzeDependencies: true });
  return dependencies
    .filter(({ url }) => !URL.canParse(url) && !url.startsWith("#"))
    .map(({ url, loc }) => ({ specifier: url, line: loc.start.line }));
}

/** What a file takes from the project's other files, as `{file, line, target}`. A computed import has no target. */
export function importsOf(file, text) {
  const read = /\.[cm]?[jt]sx?$/.test(file) ? inScript : file.endsWith(".css") ? inStyles : () => [];
  return read(file, text).map(({ specifier, line }) => ({
    file,
    line,
    target: specifier && posix.join(posix.dirname(file), specifier.split("?")[0]),
  }));
}
