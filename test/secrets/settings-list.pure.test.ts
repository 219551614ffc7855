import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { addToList } from '../../src/actions/allow.ts';

it.each([
  ['', 'list:\n  - b\n  - "*.pem"\n'],
  ['# rounds: 3', '# rounds: 3\nlist:\n  - b\n  - "*.pem"\n'],
  [
    'gates:\n    test:   make  # ours\n#   lint: x\n',
    'gates:\n    test:   make  # ours\n#   lint: x\nlist:\n  - b\n  - "*.pem"\n',
  ],
  ['---\n  rounds: 2\n...\n', '---\n  rounds: 2\n  list:\n    - b\n    - "*.pem"\n...\n'],
  ['list:\n- a # why\n\n# next\nrounds: 2\n', 'list:\n- a # why\n- b\n- "*.pem"\n\n# next\nrounds: 2\n'],
  ['list: [ a ] # why\n', 'list: [ a, "b", "*.pem" ] # why\n'],
  ['list: [\n  a, # why\n]\n', 'list: [\n  a, "b", "*.pem", # why\n]\n'],
  ['list: []\n', 'list: ["b", "*.pem"]\n'],
  ['list:\n#  - old\nrounds: 2\n', 'list: ["b", "*.pem"]\n#  - old\nrounds: 2\n'],
  ['list: # none yet\n', 'list: ["b", "*.pem"] # none yet\n'],
  ['list: null\n', 'list: ["b", "*.pem"]\n'],
  ['x-a: &a [a]\nlist: *a\n', 'x-a: &a [a]\nlist: ["a", "b", "*.pem"]\n'],
  ['x-a: &a { list: [a] }\n<<: *a\n', 'x-a: &a { list: [a] }\n<<: *a\nlist:\n  - a\n  - b\n  - "*.pem"\n'],
  ['{"rounds":2}', '{"list": ["b", "*.pem"],"rounds":2}\n'],
  ['{}\n', '{"list": ["b", "*.pem"]}\n'],
])('adds to %j and changes nothing else', (text, edited) => {
  const present = parse(text, { merge: true })?.list ?? [];
  expect(addToList(text, 'list', present, ['b', '*.pem'])).toBe(edited);
  expect(parse(edited, { merge: true }).list).toEqual([...present, 'b', '*.pem']);
});
