import { expect, it } from 'vitest';
import { createMasker } from '../../src/secrets/masker.ts';
import { drawn, pem, typed, url } from './samples.ts';

const key = pem('EC PRIVATE KEY', 100);

it('masks the value and nothing around it', async () => {
  expect(await createMasker().mask(`a = "${url('redis', '', typed)}";`)).toBe(`a = "${url('redis', '', '[masked]')}";`);
});

it.each(['+', '-', ' ', ''])('masks each line of a key and keeps the prefix %j and the line ends', async (prefix) => {
  const lines = key.split('\n');
  const masked = await createMasker().mask(lines.map((line) => `${prefix}${line}\r\n`).join(''));
  expect(masked).toBe(`${prefix}[masked]\r\n`.repeat(lines.length));
});

it('masks a key that is cut off, or escaped in JSON', async () => {
  expect(await createMasker().mask(`${key.split('\n').slice(0, -1).join('\n')}\n`)).toBe('[masked]\n'.repeat(4));
  expect(await createMasker().mask(JSON.stringify({ key }))).toBe('{"key":"[masked]"}');
});

it('masks bare repeats from the same text and from earlier ones', async () => {
  const masker = createMasker();
  expect(await masker.mask(`${typed}\npassword = "${typed}"`)).toBe('[masked]\npassword = "[masked]"');
  await masker.scan(key);
  expect(masker.maskKnown(`got ${typed}, then ${key.split('\n')[2]}`)).toBe('got [masked], then [masked]');
  expect(createMasker().maskKnown(typed)).toBe(typed);
});

it('masks a password that a program prints decoded', async () => {
  const masker = createMasker();
  await masker.scan(url('redis', '', `${drawn(9)}%40${drawn(8)}`));
  expect(masker.maskKnown(`${drawn(9)}@${drawn(8)}`)).toBe('[masked]');
});

it('leaves code alone after a word or a short value served as a password', async () => {
  const masker = createMasker();
  expect(await masker.scan(`${url('redis', '', 'function')} ${url('redis', '', 'base64')}`)).toHaveLength(2);
  expect(await masker.mask('function base64() {}')).toBe('function base64() {}');
});

it('masks a bare repeat of a value that starts with an emoji', async () => {
  const masker = createMasker();
  const value = `🔑${drawn(20)}`;
  await masker.scan(`password = "${value}"`, 'a.py');
  expect(masker.maskKnown(`got ${value}`)).toBe('got [masked]');
});
