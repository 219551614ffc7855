interface Schema {
  type?: unknown;
  enum?: readonly unknown[];
  anyOf?: readonly Schema[];
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
}

/** The schema with null allowed for itself and under every key, which is how YAML reads a key with nothing after it. */
export function orEmpty(schema: Schema): Schema {
  const inner = withEmptyKeys(schema);
  if (inner.anyOf) return { ...inner, anyOf: [...inner.anyOf, { type: 'null' }] };
  return { ...inner, type: inner.type && [inner.type, 'null'], enum: inner.enum && [...inner.enum, null] };
}

function withEmptyKeys(schema: Schema): Schema {
  const each = (keys: Schema['properties']) =>
    keys && Object.fromEntries(Object.entries(keys).map(([key, value]) => [key, orEmpty(value)]));
  return {
    ...schema,
    anyOf: schema.anyOf?.map(withEmptyKeys),
    properties: each(schema.properties),
    patternProperties: each(schema.patternProperties),
  };
}
