// What a file's path says about how to read the values in it.
const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kts?|scala|cs|swift|rb|php|[ch](?:pp)?|cc|dart|exs?|lua|vue|svelte|tf)$/i;
const SETTINGS = [
  { file: /\.ya?ml$/i, assignment: /:/ },
  { file: /\.(?:env|properties|ini|cfg|conf)$|(?:^|\/)\.env[.-][^/]*$/i, assignment: /[=:]/ },
];
const ILLUSTRATION_WORD =
  /(?:^|[\\/._-])(?:tests?|testdata|testing|conftest|specs?|e2e|fixtures?|mocks?|examples?|samples?|template|docs?|locales?|i18n|l10n|translations?)(?:$|[\\/._-])/i;
const ILLUSTRATION_END = /(?:Tests?\.\w+|\.(?:mdx?|rst|adoc|snap|po))$/;

const SAMPLE_PATHS = [
  // Folders. `com/example` is the start of a Java package, and `test-eu` may be a real environment.
  /(?:^|\/)_{0,2}(?:tests?|testing|specs?|e2e|cypress|fixtures?|mocks?|snapshots|cassettes|(?<!(?:com|org|net)\/)examples?|samples?|demos?|docs?|docs_src|documentation|tutorials?)_{0,2}\//i,
  /(?:^|\/)test[_-]?(?:data|fixtures?|files|keys|certs|resources|utils?|helpers?|suite|cases|vectors|assets)\//i,
  /(?:[._-](?:tests|fixtures|examples)|[a-z]Tests?|\.Tests?|(?:unit|integration|e2e)[_-]test)\//,
  // Files
  /(?:^|[/._-])(?:tests?|conftest|fixtures?|mocks?|samples?|example(?!\.(?:com|org|net))|dummy|fake)(?:[._-][^/]*)?$/i,
  /(?:[a-z\d](?:Tests?|Spec)|[._](?:spec|cy|stories))\.(?!ya?ml|json)\w+$|\.env\.(?:template|dist)$/,
  /\.(?:mdx?|markdown|rst|adoc|asciidoc|rdoc|pod|snap)$|(?:^|\/)(?:readme|changelog)(?:\.txt)?$/i,
];
const CATALOGUE_PATHS = [
  /(?:^|\/)_?(?:locales?|i18n|l10n|intl|translations?|langs?|languages|locali[sz]ations?)\//i,
  /\.(?:pot?|xlf|xliff|arb|ftl|strings|xcstrings)$|(?:^|\/)(?:messages|strings|translations?)[/._][a-z]{2}(?:[_-]\w{2,4})?\.\w+$/i,
  /\/values-[a-z]{2}(?:-\w+)?\/strings\.xml$|\.[a-z]{2}(?:-\w{2,4})?\.resx$|(?:^|\/)[a-z]{2}[_-][A-Z]{2}\.\w+$/,
  /[.-]lock(?:file|\.json|\.ya?ml|\.hcl)?$|(?:^|\/)(?:go\.(?:work\.)?sum|npm-shrinkwrap\.json|Package\.resolved)$/,
];

export type Source = ReturnType<typeof describeSource>;

export function describeSource(path = '') {
  return {
    /** False for other text: a prompt, an answer or a program's output. */
    isFile: path !== '',
    /** In a file of settings, what parts a line's name from its value. */
    assignment: SETTINGS.find(({ file }) => file.test(path))?.assignment,
    /** In a programming language a word without quotes is a reference, never a value. */
    isCode: CODE.test(path),
    /** Tests, examples, docs and translations are full of made-up passwords, so only generated ones count there. */
    isIllustration: ILLUSTRATION_WORD.test(path) || ILLUSTRATION_END.test(path),
    /** A test, an example or a page of docs. Keys and passwords there only warn, so a word in the path is not enough. */
    isSample: SAMPLE_PATHS.some((pattern) => pattern.test(path)),
    /** A translation or a lock file, where a name such as `password` stands before a label or a digest. */
    isCatalogue: CATALOGUE_PATHS.some((pattern) => pattern.test(path)),
  };
}
