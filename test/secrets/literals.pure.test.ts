import { expect, it } from 'vitest';
import { createMasker, maskPrinted } from '../../src/secrets/masker.ts';
import { scanSecrets } from '../../src/secrets/scan.ts';
import { drawn, typed, url } from './samples.ts';

const around = (piece: string) => `${drawn(8)}${piece}${drawn(9)}`;
const FORMS = [
  ['.env', 'DB_PASSWORD=@\r\n'],
  ['compose.yaml', '    DB_PASSWORD: @ # live\n'],
  ['app.properties', 'db.password=@\n'],
  ['src/db.js', 'const DB_PASSWORD = "@";'],
  ['test/db.py', "connect(password='@')"],
  ['config/db.json', '{"clientSecret": "@"}'],
];

it.each([
  ...['Test', 'Example', 'xxxxx', 'é', 'Ж', '密', '...', '%s-', '{a}', '(', '.a.', '\\a', '<'].map(around),
  `$${drawn(15)}`,
  typed,
  'sunshine',
  'x7Kp',
  'correct horse battery staple',
])('masks all of %s under the name of a secret', async (value) => {
  for (const [path, form] of FORMS) {
    const text = form.replace('@', () => value);
    expect(await createMasker().mask(text, path), path).toBe(form.replace('@', '[masked]'));
  }
});

it('blocks a generated password with a letter that is not ASCII, and warns of one that may be made up', async () => {
  const blocks = async (value: string) => (await scanSecrets(`DB_PASSWORD=${value}`, '.env'))[0]?.blocks;
  expect([await blocks(around('é')), await blocks(around('Test'))]).toEqual([true, false]);
});

it.each([
  'type={hidden ? "password" : "plain-field"}',
  'log("Password: " + shown + " given");',
  `query("password='" + escaped + "'");`,
  "fetch(url, { credentials: 'same-origin-2' });",
  "const RESET_PASSWORD = 'user/reset_password';",
  "errors = { password: 'Must have 8 characters' };",
  "token = 'STRING_LITERAL_START';",
  'DB_PASSWORD=settings.database2',
])('leaves the code %s as it is', async (text) => {
  expect(await createMasker().mask(text, 'src/a.js')).toBe(text);
});

it("keeps a script's made-up passwords apart", async () => {
  const script = ['alphabet', 'betatron'].map((word) => `logIn({ password: '${word}' });`).join('\n');
  expect(await createMasker().mask(script)).toBe(script);
});

it("masks in a program's output the bare values of its environment and files, and no ordinary setting", async () => {
  const values = [drawn(20), 'swordfish', typed, drawn(24), drawn(13), 'hunter2'];
  const [secret, word, inUrl, key, alone, short] = values;
  const ordinary = { PWD: '/home/dev1/app', SSH_AUTH_SOCK: '/tmp/agent.1', NODE_ENV: 'production', KEY: 'changeme' };
  const environment = { ...ordinary, API_SECRET: secret, SMTP_PASS: word, DATABASE: url('postgres', 'app', inUrl) };
  const files = Object.entries({
    'config/a.json': JSON.stringify({ maps: { key }, db: { password: short } }),
    '.deploy-token': `${alone}\n`,
  });
  const rest = Object.values(ordinary).join(' ');
  const output = `${values.join(' ')} ${secret.slice(0, 5)}\x1b[1m${secret.slice(5)} ${rest}`;
  expect(await maskPrinted(output, environment, files)).toBe(`${'[masked] '.repeat(7)}${rest}`);
});

it('masks a generated value under any name, encoded with other text, or cut short by a test runner', async () => {
  const [hook, unnamed, listed, secret, id] = [drawn(21), drawn(22), drawn(23), `${drawn(40)}/+`, drawn(25)];
  const environment = { HOOK: `https://hooks.example/${hook}`, API_SECRET: secret, TMPDIR: `/tmp/${id}` };
  const files = Object.entries({
    '.env': `MAIL=${unnamed}\n`,
    'a.json': JSON.stringify({ apiKeys: [listed], id }, null, 2),
  });
  const forms = [encodeURIComponent(secret), btoa(`me:${secret}`), Buffer.from(secret).toString('hex')];
  const printed = [hook, unnamed, listed, ...forms, `${secret.slice(0, 12)}...${secret.slice(-13)}`, id];
  expect(await maskPrinted(printed.join(' '), environment, files)).toBe(
    `${'[masked] '.repeat(7).trim()}...[masked] ${id}`,
  );
});
