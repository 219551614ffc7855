/**
 * The ledger's index is one list of numbers. Each entry has a row: its count below zero, the place of its fact, and its
 * tags. Only a count is negative, so a row's start can be found from any of its tags.
 */

import { memoized } from '../text/once.ts';
import { type Entry, type Fact, type Ledger, STATEMENT, type Tag, tagsOf } from './facts.ts';
import { numberOf } from './marks.ts';

type Read = (place: number, seq: number) => Fact;
/** The last place of a wanted tag that is not after `from`, or -1. */
type Search = (from: number) => number;

const FIRST_TAG = 2;

const numberOfTag = (tag: Tag) => (typeof tag === 'number' ? tag : numberOf(tag));

export function indexRow(seq: number, place: number, fact: Fact): number[] {
  return [-seq, place, ...tagsOf(fact).map(numberOfTag)];
}

/** `read` is called only for the facts that are looked at. */
export function ledgerOver(index: Float64Array, last: number, read: Read): Ledger {
  const entriesBy = (search: Search) => {
    const entries: Entry[] = [];
    for (let at = search(index.length - 1); at > 0; at = search(at)) {
      // A damaged index may not begin with a count, and a search from -1 would start again at its end.
      while (at > 0 && (index[at] ?? -1) >= 0) at--;
      entries.push(new IndexedEntry(index, at, read));
    }
    return entries;
  };
  return {
    last,
    tagged: memoized((tag: Tag) => {
      const number = numberOfTag(tag);
      return entriesBy((from) => index.lastIndexOf(number, from));
    }),
    taggedAny: (tags) => (tags.size > 0 ? entriesBy(searchFor([...tags].map(numberOfTag), index)) : []),
    forEachStatement(visit) {
      const statement = numberOf(STATEMENT);
      for (let at = index.lastIndexOf(statement); at > 0; at = index.lastIndexOf(statement, at - 1))
        visit(index[at - 4] ?? 0, index[at - 3] ?? 0, index[at - 2] ?? 0, index[at - 1] ?? 0);
    },
  };
}

const halvesOf = ({ buffer, byteOffset, length }: Float64Array) => new Int32Array(buffer, byteOffset, 2 * length);

/** A sieve spares most numbers the slower look into the set. It takes a number's two halves, which allocates nothing. */
function searchFor(numbers: readonly number[], index: Float64Array): Search {
  const wanted = new Set(numbers);
  const sieve = new Uint8Array(2 ** Math.ceil(Math.log2(numbers.length * 64)));
  const own = halvesOf(Float64Array.from(numbers));
  const halves = halvesOf(index);
  for (let at = 0; at < own.length; at += 2) sieve[((own[at] ?? 0) ^ (own[at + 1] ?? 0)) & (sieve.length - 1)] = 1;
  return (from) => {
    let at = lastInSieve(halves, sieve, from);
    while (at >= 0 && !wanted.has(index[at] ?? 0)) at = lastInSieve(halves, sieve, at - 1);
    return at;
  };
}

function lastInSieve(halves: Int32Array, sieve: Uint8Array, from: number): number {
  const mask = sieve.length - 1;
  let at = from;
  while (at >= 0 && sieve[((halves[2 * at] ?? 0) ^ (halves[2 * at + 1] ?? 0)) & mask] === 0) at--;
  return at;
}

class IndexedEntry implements Entry {
  private loaded?: Fact;
  constructor(
    private readonly index: Float64Array,
    private readonly start: number,
    private readonly read: Read,
  ) {}

  get seq(): number {
    return -(this.index[this.start] ?? 0);
  }

  tagAt(position: number): number {
    return this.index[this.start + FIRST_TAG + position] ?? 0;
  }

  get subject(): string {
    return 'key' in this.fact ? this.fact.key : '';
  }

  get fact(): Fact {
    this.loaded ??= this.read(this.index[this.start + 1] ?? 0, this.seq);
    return this.loaded;
  }
}

/** A ledger of facts that are all in memory. */
export function ledgerOf(entries: readonly Pick<Entry, 'seq' | 'fact'>[], last = entries.at(-1)?.seq ?? 0): Ledger {
  const index = Float64Array.from(entries.flatMap(({ seq, fact }, at) => indexRow(seq, at, fact)));
  return ledgerOver(index, last, (place) => entries[place]?.fact as Fact);
}
