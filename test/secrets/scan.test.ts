import { readdirSync, readFileSync } from 'node:fs';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { describe, expect, it } from 'vitest';
import { scanSecrets } from '../../src/secrets/scan.ts';
import { RULES_LEFT_OUT } from '../../src/secrets/secretlint.ts';
import { PRESET_RULES } from '../../src/secrets/tokens.ts';
import { drawn, ed25519Key, githubToken, HEX, LETTERS, pem, typed, url } from './samples.ts';

async function found(text: string, path?: string): Promise<string[][]> {
  return (await scanSecrets(text, path)).map(({ kind, start, end }) => [kind, text.slice(start, end)]);
}

describe('tokens', () => {
  it.each([
    ['1Password token', `ops_${btoa(JSON.stringify({ key: drawn(120) }))}`],
    ['Anthropic key', `sk-ant-api03-${drawn(93)}AA`],
    ['Anthropic key', `sk-ant-oat01-${drawn(80)}`],
    ['AWS access key', `AKIA${drawn(16, 'BCDFGHJKLMNPQRS234567')}`],
    ['Cloudflare token', `cfut_${drawn(40)}${drawn(8, HEX)}`],
    ['Databricks token', `dapi${drawn(32, HEX)}`],
    ['Docker token', `dckr_pat_${drawn(27)}`],
    ['Figma token', `figd_${drawn(40)}`],
    ['GitHub token', githubToken()],
    ['GitHub token', `github_pat_${drawn(22)}_${drawn(59)}`],
    ['GitLab token', `glpat-${drawn(20)}`],
    ['Google API key', `AIza${drawn(35)}`],
    ['Grafana token', `glsa_${drawn(32)}_${drawn(8, HEX)}`],
    ['Groq key', `gsk_${drawn(52)}`],
    ['Hugging Face token', `hf_${drawn(34, LETTERS)}`],
    ['JSON web token', `eyJ${drawn(30)}.eyJ${drawn(60)}.${drawn(43)}`],
    ['Linear key', `lin_api_${drawn(40)}`],
    ['Notion token', `ntn_${drawn(11, '0123456789')}${drawn(35)}`],
    ['npm token', `npm_${drawn(36)}`],
    ['OpenAI key', `sk-${drawn(20)}T3BlbkFJ${drawn(20)}`],
    ['OpenAI key', `sk-proj-${drawn(100)}`],
    ['PyPI token', `pypi-AgE${drawn(90)}`],
    ['SendGrid key', `SG.${drawn(10)}-${drawn(11)}.${drawn(43)}`],
    ['Shopify token', `shpat_${drawn(32, HEX)}`],
    ['Slack token', `xoxb-${drawn(12, '0123456789')}-${drawn(24)}`],
    ['Slack token', `https://hooks.slack.com/services/T${drawn(8)}/B${drawn(8)}/${drawn(24)}`],
    ['Stripe key', `sk_live_${drawn(24)}`],
    ['Tailscale key', `tskey-auth-${drawn(12)}-${drawn(32)}`],
    ['Vault token', `hvs.${drawn(95)}`],
    ['Vercel token', `vcp_${drawn(40)}`],
  ])('finds a %s in code, prose, a diff, JSON and a coloured log', async (kind, token) => {
    const texts = [
      `f("${token}")`,
      `\uFEFFUse ${token}.`,
      `-${token}`,
      JSON.stringify(`a\n${token}\n`),
      `\x1b[31m${token}`,
    ];
    for (const text of texts) expect(await found(text)).toEqual([[kind, token]]);
    if (kind !== 'JSON web token') expect(await found(token, 'test/a.test.ts')).toEqual([[kind, token]]);
  });

  it('cannot be silenced by a comment', async () => {
    expect(await found(`// secretlint-disable\n${githubToken()}`)).toHaveLength(1);
  });

  it('uses or knowingly leaves out every rule of the preset', () => {
    const ids = rules.map((rule) => rule.meta.id.replace('@secretlint/secretlint-rule-', ''));
    expect([...Object.keys(PRESET_RULES), ...RULES_LEFT_OUT].sort()).toEqual(ids.sort());
  });
});

describe('private keys', () => {
  const labels = ['RSA ', 'EC ', 'OPENSSH ', 'ENCRYPTED ', ''].map((type) => `${type}PRIVATE KEY`);

  it.each([...labels, 'PGP PRIVATE KEY BLOCK'])('finds the whole of a block labelled %s', async (label) => {
    expect(await found(`a\n${pem(label)}\nb`)).toEqual([['private key', pem(label)]]);
  });

  it('finds an Ed25519 key, and one with headers before its body', async () => {
    expect(await scanSecrets(`\n${ed25519Key()}`)).toMatchObject([{ line: 2, endLine: 4 }]);
    const headers = `\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,${drawn(32, HEX).toUpperCase()}\n\n`;
    const key = pem('RSA PRIVATE KEY').replace('\n', headers);
    expect(await found(key)).toEqual([['private key', key]]);
  });

  it('gives one fingerprint however the key is written', async () => {
    const key = pem('EC PRIVATE KEY');
    const forms = [key.replaceAll('\n', '\r\n'), JSON.stringify({ private_key: key }), key.replace(/^/gm, '+  ')];
    const [plain] = await scanSecrets(key);
    for (const form of [...forms, key.replace(/^.*$/gm, '"$&\\n" +')]) {
      expect(await scanSecrets(form)).toMatchObject([{ fingerprint: plain?.fingerprint }]);
    }
  });
});

describe('values known by their name', () => {
  it.each([
    ['a.py', 'password = "@"', typed],
    ['a.py', 'db_password: str = "@"', drawn(14)],
    ['a.py', 'os.getenv("DB_PASSWORD", "@")', drawn(20)],
    ['a.go', 'apiKey := "@"', drawn(32, HEX)],
    ['a.js', 'const password = "@";', ['correct', 'horse', 'battery', 'staple'].join('-')],
    ['a.php', "['password' => '@']", typed],
    ['.env', 'DB_PASSWORD=@\r\n', typed],
    ['.env', 'DB_PASSWORD=@', ['sword', 'fishing'].join('')],
    ['.env', 'export API_TOKEN=@ # live', drawn(24)],
    ['.aws/credentials', 'aws_secret_access_key = @', `${drawn(19)}/${drawn(20)}`],
    ['.env', 'RSYNC_PASSWORD=@', typed],
    ['.env', 'DISCORD_TOKEN=@', `M${drawn(23)}.G${drawn(5)}.a${drawn(37)}`],
    ['.env', 'SESSION_TOKEN=@', drawn(900)],
    ['.npmrc', '//registry.npmjs.org/:_authToken=@', drawn(36, HEX)],
    ['a.yml', 'db:\n  password: @\n', typed],
    ['a.yml', '- name: DB_PASSWORD\n  value: "@"', typed],
    ['a.json', '{"client_secret": "@"}', drawn(32)],
    ['a.json', '{"db": "Server=a;Password=@;User Id=b"}', typed],
    ['a.toml', "secret_key = '@'", drawn(50)],
    ['a.xml', '<password>@</password>', drawn(16)],
    ['test/a.ts', 'password: "@"', drawn(20)],
    [undefined, '{\\"password\\":\\"@\\"}', typed],
    [undefined, 'Authorization: Bearer @', drawn(40)],
    [undefined, 'GET /a?access_token=@&page=2', drawn(40)],
    [undefined, 'The password is @.', typed],
  ])('finds it in %s: %s', async (path, form, value) => {
    expect((await found(form.replace('@', value), path)).map(([, text]) => text)).toEqual([value]);
  });

  it.each(['redis', 'amqps', 'postgres', 'mongodb+srv', 'https'])('finds the password of a %s URL', async (scheme) => {
    for (const user of ['', 'app'])
      expect(await found(url(scheme, user, typed))).toEqual([['password in a URL', typed]]);
  });
});

it('gives a fingerprint that follows the value and is never a number', async () => {
  const [first, other, moved] = await scanSecrets(
    `${githubToken()}\n${githubToken(1)}\r\n\ntoken = "${githubToken()}"`,
  );
  expect(moved).toMatchObject({ line: 4, endLine: 4, fingerprint: first?.fingerprint });
  expect(other?.fingerprint).not.toBe(first?.fingerprint);
  expect(first?.fingerprint).toMatch(/^s[\da-f]{16}$/);
});

it.each(['a', 'a://a:', '-----BEGIN PRIVATE KEY-----\n', 'password="', 'xoxb-', 'eyJ-'])(
  'gets through a megabyte of %j and finds the token after it',
  async (piece) => {
    const text = `${piece.repeat(1e6 / piece.length)}\n${githubToken()}`;
    expect((await found(text)).at(-1)).toEqual(['GitHub token', githubToken()]);
  },
);

it('finds nothing in its own source and tests', async () => {
  for (const folder of ['../../src/secrets/', './'].map((path) => new URL(path, import.meta.url))) {
    for (const name of readdirSync(folder)) {
      expect(await found(readFileSync(new URL(name, folder), 'utf8'), name), name).toEqual([]);
    }
  }
});
