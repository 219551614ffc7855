import { isDummyToken, looksGenerated } from './look-alikes.ts';
import type { Source } from './source.ts';
import type { Span } from './span.ts';

/** Kinds that the preset lacks, or knows at one length only. No groups that capture, and every repeat is bounded. */
const TOKENS: readonly (readonly [kind: string, pattern: RegExp])[] = [
  ['Google API key', /AIza[\w-]{35}/],
  ['Google OAuth secret', /GOCSPX-[\w-]{28}/],
  ['Google access token', /ya29\.[\w.-]{40,2048}/],
  ['Anthropic key', /sk-ant-[a-z]{3,5}\d\d-[\w-]{32,256}/],
  ['OpenAI key', /sk-(?:proj|svcacct|admin)-[\w-]{40,256}/],
  ['OpenRouter key', /sk-or-v1-[\da-f]{64}/],
  ['API key', /sk-[A-Za-z\d]{32,64}/],
  ['xAI key', /xai-[A-Za-z\d]{80}/],
  ['Perplexity key', /pplx-[A-Za-z\d]{48}/],
  ['Replicate token', /r8_[A-Za-z\d]{37}/],
  ['Hugging Face token', /hf_[A-Za-z\d]{34}/],
  ['Stripe webhook secret', /whsec_[A-Za-z\d+/]{32,64}/],
  ['Square token', /sq0(?:atp|csp)-[\w-]{22,43}/],
  ['SendGrid key', /SG\.[\w-]{22}\.[\w-]{43}/],
  ['Twilio key', /SK[\da-f]{32}/],
  ['Mailchimp key', /[\da-f]{32}-us\d{1,2}/],
  ['PyPI token', /pypi-AgE[\w-]{50,1024}/],
  ['RubyGems key', /rubygems_[\da-f]{48}/],
  ['NuGet key', /oy2[a-z\d]{43}/],
  ['GitLab token', /gl(?:rt|dt|ptt|cbt|oas)-[\w-]{20,128}/],
  ['Atlassian token', /ATATT3[\w=-]{100,256}/],
  ['DigitalOcean token', /do[opr]_v1_[\da-f]{64}/],
  ['Doppler token', /dp\.(?:pt|st|sa|ct)\.[\w.-]{40,80}/],
  ['Netlify token', /nfp_[A-Za-z\d]{36}/],
  ['PlanetScale token', /pscale_(?:tkn|pw|oauth)_[\w.-]{32,64}/],
  ['Postman key', /PMAK-[\da-f]{24}-[\da-f]{34}/],
  ['Pulumi token', /pul-[\da-f]{40}/],
  ['Sentry token', /sntry[su]_[\w+/=]{60,512}/],
  ['Supabase key', /(?:sbp_[\da-f]{40}|sb_secret_[\w-]{31})/],
  ['Telegram bot token', /(?:bot)?\d{8,10}:AA[\w-]{33}/],
  ['Discord webhook', /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/[\w-]{60,80}/],
  ['age key', /AGE-SECRET-KEY-1[A-Z\d]{58}/],
  ['JSON web token', /eyJ[\w-]{10,512}\.eyJ[\w-]{10,4096}\.[\w-]{20,1024}/],
];

/** A token starts a word, or follows an escape (`\n`, `%3D`, a colour code) that ends in a letter or digit. */
export const TOKEN_START = String.raw`(?<=^|[^A-Za-z\d]|\\[nrt]|%[\dA-F]{2}|\[[\d;]{1,12}m)`;

const ANY_TOKEN = new RegExp(
  `${TOKEN_START}(?:${TOKENS.map(([, row]) => `(${row.source})`).join('|')})(?![A-Za-z\\d])`,
  'g',
);

export function findTokens(text: string, source: Source): Span[] {
  const spans: Span[] = [];
  for (const match of text.matchAll(ANY_TOKEN)) {
    const token = match[0];
    const kind = TOKENS[match.indexOf(token, 1) - 1]?.[0];
    if (!kind || isDummyToken(token, source) || isSampleJwt(token, source)) continue;
    if (/\d|[a-z][A-Z]/.test(token.slice(-24)) || looksGenerated(token))
      spans.push({ kind, start: match.index, end: match.index + token.length });
  }
  return spans;
}

/** Tests and docs sign their own tokens, and the one from jwt.io is pasted everywhere. */
function isSampleJwt(token: string, source: Source): boolean {
  if (!token.startsWith('eyJ')) return false;
  return source.isIllustration || Buffer.from(token.split('.')[1] ?? '', 'base64url').includes('"1234567890"');
}
