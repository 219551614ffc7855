/** Reading JSON that a host or a model has written. */
export type Payload = Record<string, unknown>;

export class PayloadError extends Error {}

export const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);

export const objectOf = (value: unknown) => (typeof value === 'object' && value !== null ? (value as Payload) : {});

/** `security` for `tribunal:security`. */
export const ourName = (qualified: unknown) => /^tribunal:([\w-]+)$/.exec(textOf(qualified) ?? '')?.[1];

export function requireText(payload: Payload, key: string): string {
  const value = payload[key];
  if (typeof value !== 'string') throw new PayloadError(`it has no "${key}"`);
  return value;
}
