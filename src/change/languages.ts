// biome-ignore-all lint/performance/noDynamicNamespaceImportAccess: the keys are literals, which the bundler follows
import { posix } from 'node:path';
import * as linguist from 'linguist-languages';

/** Each is named, so that the bundle holds no other. Where two claim an extension, the first has it. */
const BY_DRIVER = {
  javascript: [linguist.JavaScript, linguist.TypeScript, linguist.TSX, linguist.Vue, linguist.Svelte],
  python: [linguist.Python],
  golang: [linguist.Go],
  rust: [linguist.Rust],
  java: [linguist.Java, linguist.Scala, linguist.Groovy],
  kotlin: [linguist.Kotlin],
  csharp: [linguist['C#']],
  ruby: [linguist.Ruby],
  php: [linguist.PHP],
  cpp: [linguist.C, linguist['C++']],
  objc: [linguist['Objective-C'], linguist['Objective-C++']],
  perl: [linguist.Perl],
  elixir: [linguist.Elixir],
  bash: [linguist.Shell],
  // Git's rule for any other language: a line that starts with a letter.
  default: [
    ...[linguist.Swift, linguist.Dart, linguist.Lua, linguist.Zig, linguist.Haskell, linguist.Erlang],
    ...[linguist['F#'], linguist.PowerShell, linguist.SQL],
  ],
};

const LANGUAGES = Object.entries(BY_DRIVER).map(([driver, languages]) => ({
  driver,
  extensions: languages.flatMap(({ extensions }) => extensions.map((extension) => extension.slice(1))),
}));

/** Git's diff `driver` knows the line that starts a function. Files with these `extensions` can call each other. */
export function languageOf(path: string): (typeof LANGUAGES)[number] | undefined {
  const extension = posix.extname(path).slice(1);
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}
