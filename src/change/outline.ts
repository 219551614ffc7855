/** What indentation and a line's first words say of code, in any language. Git's function context knows no nesting. */

type Definition = { name: string; kind: 'function' | 'type' | 'value' };

/** A longer line is data, or was minified. */
export const MAX_CODE_LINE_CHARS = 500;

const COMMENT = /^\s*(\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s)/;
const IMPORT = /^\s*(import\b|from \S+ import\b|(pub )?use |using |#include|export (\{|\*))|\brequire\(/;
/** Most often an item of a long import or export. */
const LONE_WORD = /^\s*[\w$]+,?\s*$/;
const STATEMENT =
  /^\s*((if|else|elif|for|foreach|while|switch|catch|return)\b|(match|case|await|yield|throw|raise|new|with|assert|defer|go) )/;
const DEFINITIONS: [Definition['kind'], RegExp][] = [
  [
    'type',
    /^\s*(?:[\w()]+ )*?(?:class|struct|enum|trait|interface|module|namespace|type|impl(?:<.*?>)?(?: \S+ for)?) ([A-Z_][\w$]*)/,
  ],
  [
    'function',
    /^\s*(?:[\w()".]+ )*?(?:function|defp?|fn|fun|func|sub)[ *]+(?:\([^)]*\) *|self\.)?([\w$]+) *(?:[(<[{]|do\b|$)/,
  ],
  [
    'function',
    /^\s*(?:\w+ )*(?:[\w$]+\.)*([\w$]+)(?:: [^=]+)? *[=:] *(?:async )?(?:function\b|(?:\(.*\)(?::.*)?|[\w$]+) *=>)/,
  ],
  // A method, or a function in C's family.
  [
    'function',
    /^\s*(?:[\w<>[\],*&:?]+ +)*[*&#]?(?:\w+::)*(?!function\b|func\b)([\w$]+) *(?:<[^(]*>)?\((?:[^'"`()]|\(\))*\)[^;=()]*\{\s*$/,
  ],
  ['function', /^\s*(?:public|private|protected|internal|static|async) [^=(]*?([\w$]+)\(/],
  ['value', /^(?:(?:export|pub|const|let|var|static) )*([A-Za-z_$][\w$]*)(?:: [^=]+)? *=(?!=)/],
  ['value', /^\s+(?:\w+ )*(_?[A-Z][A-Z\d_]+)(?:: [^=]+)? *=(?!=)/],
];

export function definitionOn(line: string): Definition | undefined {
  if (line.length > MAX_CODE_LINE_CHARS) return undefined;
  if (STATEMENT.test(line) || COMMENT.test(line) || IMPORT.test(line)) return undefined;
  for (const [kind, pattern] of DEFINITIONS) {
    const name = pattern.exec(line)?.[1];
    if (name) return { name, kind };
  }
  return undefined;
}

export function isImport(line: string): boolean {
  return IMPORT.test(line);
}

export function wordsOn(line: string): string[] {
  return line.length > MAX_CODE_LINE_CHARS || COMMENT.test(line) ? [] : (line.match(/[A-Za-z_$][\w$]*/g) ?? []);
}

/** Those of `names` that the line uses. To import or define a name is not to use it. */
export function namesUsedOn(line: string, names: { has(name: string): boolean }): string[] {
  const used = wordsOn(line).filter((word) => names.has(word));
  if (used.length === 0 || IMPORT.test(line) || LONE_WORD.test(line)) return [];
  const defined = definitionOn(line)?.name;
  return used.filter((name) => name !== defined);
}

/** Negative for a blank line. */
export function indentOf(line: string): number {
  return line.search(/\S/);
}

/** For each line, the index of the line that opens its block, or -1. */
export function blockOpeners(lines: readonly string[]): number[] {
  const open: { at: number; indent: number }[] = [];
  return lines.map((line, at) => {
    const indent = indentOf(line);
    if (indent < 0 || COMMENT.test(line)) return open.at(-1)?.at ?? -1;
    // The end of a long signature, or a brace on its own line, belongs to the line that began it.
    const continues = /^\s*([)\]}]|\{\s*$|where\b)/.test(line);
    while ((open.at(-1)?.indent ?? -1) >= indent + (continues ? 1 : 0)) open.pop();
    const opener = open.at(-1)?.at ?? -1;
    if (!continues) open.push({ at, indent });
    return opener;
  });
}

/** The lines that open the blocks around a line, innermost first. */
export function openersAround(openers: readonly number[], at: number): number[] {
  const around: number[] = [];
  for (let opener = openers[at] ?? -1; opener >= 0; opener = openers[opener] ?? -1) around.push(opener);
  return around;
}
