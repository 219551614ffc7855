/** What a review needs of the site that holds a pull request. `github/` is the one that exists. */
import { UsageError } from '../system/errors.ts';

export interface Pull {
  title: string;
  body: string;
  isOpen: boolean;
  head: string;
  base: string;
  baseBranch: string;
}

export interface Comment {
  id: number;
  author: string;
  body: string;
  at: string;
  wasEdited: boolean;
  /** The id of its thread's first comment. Absent outside the diff's threads. */
  thread?: number;
}

/** Lines of one hunk: old ones if `isRemoved`, else new ones. */
export interface Lines {
  file: string;
  first: number;
  last: number;
  isRemoved: boolean;
}

/** One pull request. Every failure is a `ForgeError`. */
export interface Forge {
  /** `owner/repo#12` */
  name: string;
  number: number;
  /** Without a token: how to give one. */
  tokenAdvice?: string;
  pull(): Promise<Pull>;
  /** The title and text of each issue that it closes. */
  closedIssues(): Promise<string[]>;
  /** The account that we write as. It may be one of `authors`. */
  account(authors: readonly string[]): Promise<string>;
  canWrite(account: string): Promise<boolean>;
  /** Oldest first. */
  comments(where: 'conversation' | 'threads'): Promise<Comment[]>;
  isEditedByAnother(comment: Comment): Promise<boolean>;
  addComment(body: string, thread?: number): Promise<Comment>;
  editComment(comment: Comment, body: string): Promise<unknown>;
  deleteComment(comment: Comment): Promise<unknown>;
  /** All of them, or none. */
  addThreads(head: string, body: string, threads: readonly { lines: Lines; body: string }[]): Promise<void>;
  resolveThreads(threads: readonly number[]): Promise<unknown>;
}

export class ForgeError extends UsageError {
  constructor(
    message: string,
    readonly code?: 'forbidden' | 'missing' | 'invalid',
  ) {
    super(message);
  }
}

/** For `catch`: this failure is an answer. */
export function unless<T>(code: NonNullable<ForgeError['code']>, answer: (error: ForgeError) => T) {
  return (error: unknown): T => {
    if (error instanceof ForgeError && error.code === code) return answer(error);
    throw error;
  };
}

export type Warn = (message: string) => void;

/** For a step whose failure must not cost the review. */
export function orWarn<T>(what: string, warn: Warn, step: Promise<T>): Promise<T | undefined> {
  return step.catch((error) => {
    if (!(error instanceof ForgeError)) throw error;
    warn(`${what}. ${error.message}`);
    return undefined;
  });
}
