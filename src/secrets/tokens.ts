// Providers' tokens, known by their prefix.
import { isDummyToken, isPublicName } from './look-alikes.ts';
import type { Source } from './source.ts';
import { characterTable, matchAt, nextLongWord, type Span } from './span.ts';

/** For each rule of secretlint's preset: our name for what it finds, and how that starts. */
export const PRESET_RULES: Readonly<Record<string, readonly [kind: string, start: RegExp]>> = {
  '1password': ['1Password token', /ops_ey/],
  anthropic: ['Anthropic key', /sk-ant-/],
  aws: ['AWS access key', /A(?:KIA|SIA|3T)/],
  cloudflare: ['Cloudflare token', /cf(?:k|ut|at)_/],
  databricks: ['Databricks token', /dapi/],
  docker: ['Docker token', /dckr_pat_/],
  figma: ['Figma token', /figd_/],
  github: ['GitHub token', /gh[pousr]_|github_pat_/],
  gitlab: ['GitLab token', /glpat-/],
  grafana: ['Grafana token', /glc_|glsa_/],
  groq: ['Groq key', /gsk_/],
  'hashicorp-vault': ['Vault token', /hv[sbr]\./],
  huggingface: ['Hugging Face token', /hf_/],
  linear: ['Linear key', /lin_api_/],
  notion: ['Notion token', /ntn_/],
  npm: ['npm token', /npm_(?!config_|package_)/],
  openai: ['OpenAI key', /sk-/],
  shopify: ['Shopify token', /shp(?:pa|ca|at|ss)_/],
  slack: ['Slack token', /xox[bpaor]-|xapp-|https:\/\/hooks\.slack\.com\//],
  stripe: ['Stripe key', /[sr]k_(?:live|test)_/],
  tailscale: ['Tailscale key', /tskey-/],
  vercel: ['Vercel token', /vc[piark]_/],
};

/** Kinds that the preset lacks, or knows at one length only. Every repeat is bounded, to keep the scan linear. */
const TOKENS: readonly (readonly [kind: string, start: RegExp, rest: RegExp])[] = [
  ['Google API key', /AIza/, /[\w-]{35}/],
  ['Google OAuth secret', /GOCSPX-/, /[\w-]{28}/],
  ['Google access token', /ya29\./, /[\w.-]{40,2048}/],
  ['Anthropic key', /sk-ant-/, /[a-z]{3,5}\d\d-[\w-]{32,256}/],
  ['OpenAI key', /sk-(?:proj|svcacct|admin)-/, /[\w-]{40,256}/],
  ['OpenRouter key', /sk-or-v1-/, /[\da-f]{64}/],
  ['API key', /sk-/, /[A-Za-z\d]{32,64}/],
  ['xAI key', /xai-/, /[A-Za-z\d]{80}/],
  ['Perplexity key', /pplx-/, /[A-Za-z\d]{48}/],
  ['Replicate token', /r8_/, /[A-Za-z\d]{37}/],
  ['Hugging Face token', /hf_/, /[A-Za-z\d]{34}/],
  ['Stripe webhook secret', /whsec_/, /[A-Za-z\d+/]{32,64}/],
  ['Square token', /sq0(?:atp|csp)-/, /[\w-]{22,43}/],
  ['SendGrid key', /SG\./, /[\w-]{22}\.[\w-]{43}/],
  ['Twilio key', /SK/, /[\da-f]{32}/],
  ['PyPI token', /pypi-AgE/, /[\w-]{50,1024}/],
  ['RubyGems key', /rubygems_/, /[\da-f]{48}/],
  ['NuGet key', /oy2/, /[a-z\d]{43}/],
  ['GitLab token', /gl(?:rt|dt|ptt|cbt|oas)-/, /[\w-]{20,128}/],
  ['Atlassian token', /ATATT3/, /[\w=-]{100,256}/],
  ['DigitalOcean token', /do[opr]_v1_/, /[\da-f]{64}/],
  ['Doppler token', /dp\.(?:pt|st|sa|ct)\./, /[\w.-]{40,80}/],
  ['Netlify token', /nfp_/, /[A-Za-z\d]{36}/],
  ['PlanetScale token', /pscale_(?:tkn|pw|oauth)_/, /[\w.-]{32,64}/],
  ['Postman key', /PMAK-/, /[\da-f]{24}-[\da-f]{34}/],
  ['Pulumi token', /pul-/, /[\da-f]{40}/],
  ['Sentry token', /sntry[su]_/, /[\w+/=]{60,512}/],
  ['Supabase token', /sbp_/, /[\da-f]{40}/],
  ['Supabase key', /sb_secret_/, /[\w-]{31}/],
  ['Discord webhook', /discord(?:app)?\.com\/api\/webhooks\//, /\d{17,20}\/[\w-]{60,80}/],
  ['age key', /AGE-SECRET-KEY-1/, /[A-Z\d]{58}/],
  ['JSON web token', /eyJ/, /\w{10,512}\.eyJ[\w-]{10,4096}\.[\w-]{20,1024}/],
];

const anyStartOf = (table: readonly (readonly [string, ...RegExp[]])[]) =>
  table.map(([, start]) => start?.source).join('|');
/** A token starts a word, or follows an escape (`\n`, `%3D`, a colour code) that ends in a letter or digit. */
const atWordStart = (start: string) =>
  String.raw`(?:${start})(?<=(?:^|[^A-Za-z\d]|\\[nrt]|\\(?:u00|x)[\da-fA-F]{2}|%[\dA-F]{2}|\[[\d;]{1,12}m)(?:${start}))`;

export const ANY_PREFIX = anyStartOf([...Object.values(PRESET_RULES), ...TOKENS]);
const PRESET_CANDIDATE = new RegExp(`${atWordStart(anyStartOf(Object.values(PRESET_RULES)))}[\\w.+/=-]{16,2048}`, 'y');
const OWN_START = new RegExp(atWordStart(anyStartOf(TOKENS)), 'y');
/** The group that matches tells the kind. */
const OWN_TOKEN = new RegExp(
  TOKENS.map(([, start, rest]) => `(${start.source}${rest.source})(?![A-Za-z\\d])`).join('|'),
  'y',
);
const BATCH_SIZE = 32;
const MIN_TOKEN_CHARS = 19;
/** A colour code, the longest escape that can stand before a token. */
const MAX_ESCAPE_CHARS = 13;
const IN_WORD = characterTable(/[A-Za-z\d]/, /[_.+/=:-]/);
const LETTER_OR_DIGIT = 1;

export async function findTokens(text: string, source: Source): Promise<Span[]> {
  const starts = findStarts(text);
  return [...(await findPresetTokens(text, starts, source)), ...findOwnTokens(text, starts, source)];
}

/** Trying every prefix at every character is slow. A token starts in a long word, after a sign or perhaps an escape. */
function findStarts(text: string): number[] {
  const starts: number[] = [];
  const nextWord = (from: number) => nextLongWord(text, from, IN_WORD, MIN_TOKEN_CHARS);
  for (let at = nextWord(0); at >= 0; at = nextWord(at)) {
    const escapeEnd = /[\\%[;]/.test(text.charAt(at - 1)) ? at + MAX_ESCAPE_CHARS : at;
    for (; at < text.length && IN_WORD[text.charCodeAt(at)]; at++)
      if (at <= escapeEnd || IN_WORD[text.charCodeAt(at - 1)] !== LETTER_OR_DIGIT) starts.push(at);
  }
  return starts;
}

/** The matches of a sticky pattern at those places. None overlap. */
function* matchesAt(text: string, starts: readonly number[], pattern: RegExp): Generator<RegExpExecArray> {
  let done = 0;
  for (const start of starts) {
    const match = start < done ? null : matchAt(pattern, text, start);
    if (!match) continue;
    done = pattern.lastIndex;
    yield match;
  }
}

/**
 * secretlint sees only short candidates in small batches: its handling of messages is quadratic, it indexes every
 * line, and most changes hold no candidate, so they do not pay for loading it.
 */
async function findPresetTokens(text: string, starts: readonly number[], source: Source): Promise<Span[]> {
  const candidates = Array.from(matchesAt(text, starts, PRESET_CANDIDATE), ({ 0: word, index }) => ({ word, index }));
  const spans: Span[] = [];
  for (let at = 0; at < candidates.length; at += BATCH_SIZE) {
    const { lintLines } = await import('./secretlint.ts');
    const batch = candidates.slice(at, at + BATCH_SIZE);
    for (const { rule, line, from, to } of await lintLines(batch.map(({ word }) => word))) {
      const kind = PRESET_RULES[rule]?.[0];
      const candidate = batch[line];
      if (!kind || !candidate) continue;
      const token = candidate.word.slice(from, to);
      // Some rules take any words after the prefix, as in `xoxb-bot-user-token`.
      if (/\d|[a-z][A-Z]|[A-Z]{16}/.test(token) && !isDummyToken(token, source))
        spans.push({ kind, blocks: true, start: candidate.index + from, end: candidate.index + to });
    }
  }
  return spans;
}

function* findOwnTokens(text: string, starts: readonly number[], source: Source): Generator<Span> {
  const prefixed = Array.from(matchesAt(text, starts, OWN_START), ({ index }) => index);
  for (const match of matchesAt(text, prefixed, OWN_TOKEN)) {
    const { 0: token, index: start } = match;
    const kind = TOKENS.find((_, row) => match[row + 1])?.[0];
    const endsInWords = !/\d|[a-z][A-Z]/.test(token.slice(-24));
    const isJwt = token.startsWith('eyJ');
    const claims = isJwt ? Buffer.from(token.split('.')[1] ?? '', 'base64url').toString() : '';
    if (!kind || endsInWords || isDummyToken(token, source)) continue;
    // The one from jwt.io is pasted everywhere.
    if (claims.includes('"1234567890"')) continue;
    const blocks = !isJwt || jwtBlocks(claims, text.slice(Math.max(0, start - 100), start), source);
    yield { kind, blocks, start, end: start + token.length };
  }
}

/** Tests and docs sign their own tokens. Supabase issues two: one for browsers, and one that may do anything. */
function jwtBlocks(claims: string, textBefore: string, source: Source): boolean {
  if (/"iss": ?"supabase"/.test(claims) && claims.includes('"service_role"')) return true;
  const name = /(?<!\w)(\w+)["']? ?[:=] ?["'`]?$/.exec(textBefore)?.[1] ?? '';
  return !isPublicName(name) && !/"role": ?"anon"|"supabase-demo"/.test(claims) && !source.isSample;
}
