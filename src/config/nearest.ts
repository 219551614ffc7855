import { closest } from 'fastest-levenshtein';

export function nearest(wrong: unknown, choices: readonly string[]): string {
  const plain = choices.map((choice) => choice.toLowerCase());
  const wanted = wrong === false && choices.includes('off') ? 'off' : String(wrong).toLowerCase().slice(0, 100);
  return choices[plain.indexOf(closest(wanted, plain))] ?? '';
}
