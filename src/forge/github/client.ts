/** A pull request on GitHub. */
import type { components } from '@octokit/openapi-types';
import type { Repo } from '../../change/git.ts';
import { type Comment, type Forge, ForgeError, unless } from '../forge.ts';
import { type Api, type Need, openApi, originOf, parseAddress } from './api.ts';

const REPO = '/repos/{owner}/{repo}';
const PULL = `${REPO}/pulls/{pull_number}`;
const ISSUE = `${REPO}/issues/{issue_number}`;

const PAGE = 'pageInfo { hasNextPage endCursor }';
const THREADS = `reviewThreads(first: 100, after: $after) {
  ${PAGE} nodes { id isResolved comments(first: 1) { nodes { fullDatabaseId } } }
}`;
const EDITORS = `comments(first: 100, after: $after) {
  ${PAGE} nodes { fullDatabaseId lastEditedAt editor { __typename login } }
}`;
const ISSUES = 'closingIssuesReferences(first: 50, after: $after) { nodes { number url title body } }';
const RESOLVE = 'mutation($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }';

type Actor = { __typename: string; login: string };
type ThreadNode = { id: string; isResolved: boolean; comments: { nodes: { fullDatabaseId: string }[] } };
type EditorNode = { fullDatabaseId: string; lastEditedAt: string | null; editor: Actor | null };
type IssueNode = { number: number; url: string; title: string; body: string };
type Page<Node> = { pageInfo?: { hasNextPage: boolean; endCursor: string }; nodes: (Node | null)[] };
type RawComment = Pick<components['schemas']['issue-comment'], 'id' | 'user' | 'body' | 'created_at' | 'updated_at'>;

const MAX_PAGES = 100;
const TOO_MANY = `The pull request has more than ${MAX_PAGES * 100} comments. Open a new one.`;
const ACTIONS_ACCOUNT = 'github-actions[bot]';
/** A request that failed late may have been carried out, and must not post again. */
const ONCE = { request: { retries: 0 } };

/** The repository's pull requests with any activity since that time. */
export async function pullRequestsSince(clone: Repo, from: number) {
  const api = await openApi(parseAddress(undefined, originOf(clone)));
  const { owner, repo } = api;
  const query = { owner, repo, state: 'all', sort: 'updated', direction: 'desc', per_page: 100 } as const;
  const listing = api.paginate(`GET ${REPO}/pulls`, query, ({ data }, done) => {
    const recent = data.filter(({ updated_at }) => Date.parse(updated_at) >= from);
    if (recent.length < data.length) done();
    return recent;
  });
  const states = (await api.ask('read', listing)).map(
    (pull) => [pull.number, pull.merged_at ? 'merged' : pull.state] as const,
  );
  return [...new Map(states)].map(([number, state]) => ({ forge: pullRequestOn({ ...api, number }), state }));
}

export function pullRequestOn({ owner, repo, number, request, paginate, ask, tokenAdvice, ...api }: Api): Forge {
  const issue = { owner, repo, issue_number: number };
  const pull = { owner, repo, pull_number: number };
  const notGitHub = () => new ForgeError(`${api.apiUrl} did not answer as GitHub does. Check GITHUB_API_URL.`);
  const graphql = <T>(need: Need, query: string, variables = {}) =>
    ask(need, api.graphql<T>({ query, url: api.graphqlUrl, ...variables }));

  /** Of one of the pull request's lists in GraphQL. */
  async function* nodesOf<Node>(need: Need, list: string): AsyncGenerator<Node> {
    const query = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${list} } }
    }`;
    let after: string | undefined;
    for (let pages = 0; pages < MAX_PAGES; pages++) {
      type Found = { repository?: { pullRequest?: Record<string, Page<Node> | null> } } | undefined;
      const lists = (await graphql<Found>(need, query, { owner, repo, number, after }))?.repository?.pullRequest;
      if (!lists) throw notGitHub();
      const { nodes = [], pageInfo } = Object.values(lists)[0] ?? {};
      for (const node of nodes) if (node) yield node;
      if (!pageInfo?.hasNextPage) return;
      after = pageInfo.endCursor;
    }
    throw new ForgeError(TOO_MANY);
  }

  /** Only GraphQL names the editor, and it names none whose account is deleted. */
  async function isEditedByAnother({ id, author, wasEdited }: Comment): Promise<boolean> {
    for await (const { fullDatabaseId, lastEditedAt, editor } of nodesOf<EditorNode>('read', EDITORS)) {
      if (Number(fullDatabaseId) !== id) continue;
      if (!editor) return Boolean(lastEditedAt);
      return (editor.__typename === 'Bot' ? asBot(editor.login) : editor.login) !== author;
    }
    return wasEdited;
  }

  return {
    name: `${owner}/${repo}#${number}`.toLowerCase(),
    number,
    tokenAdvice,
    async pull() {
      const { title, body, state, head, base } = (await ask('read', request(`GET ${PULL}`, pull))).data ?? {};
      if (![head?.sha, base?.sha].every((sha) => /^[\da-f]{40,64}$/.test(sha))) throw notGitHub();
      const isOpen = state !== 'closed';
      return { title, body: body ?? '', isOpen, head: head.sha, base: base.sha, baseBranch: base.ref };
    },
    async closedIssues() {
      const texts: string[] = [];
      // Another repository's issue may be private, and its words would be quoted here.
      for await (const { number: own, url, title, body } of nodesOf<IssueNode>('issues', ISSUES))
        if (url.toLowerCase().includes(`/${owner}/${repo}/issues/`.toLowerCase()))
          texts.push(`It closes issue ${own}: ${title}\n\n${body}`.trim());
      return texts;
    },
    // Neither the Actions token nor an app's may ask REST who it is. Most often no other app has written our marker.
    account: (authors) =>
      ask('read', request('GET /user')).then(
        ({ data }) => data?.login ?? Promise.reject(notGitHub()),
        unless('forbidden', async () => {
          if (!authors.some((author) => author.endsWith('[bot]') && author !== ACTIONS_ACCOUNT)) return ACTIONS_ACCOUNT;
          return asBot((await graphql<{ viewer: Actor }>('read', '{ viewer { login } }')).viewer.login);
        }),
      ),
    // `author_association` will not do: a member or a collaborator may be allowed only to read.
    canWrite: (username) =>
      ask('read', request(`GET ${REPO}/collaborators/{username}/permission`, { owner, repo, username }))
        .then(({ data }) => ['admin', 'maintain', 'write'].includes(data.permission))
        .catch(unless('missing', () => false)),
    async comments(where) {
      let pages = 0;
      const read = ({ data }: { data: (RawComment & { in_reply_to_id?: number })[] }) => {
        if (!Array.isArray(data)) throw notGitHub();
        if (++pages > MAX_PAGES) throw new ForgeError(TOO_MANY);
        return data.map((raw) =>
          commentOf(raw, where === 'threads' ? Number(raw.in_reply_to_id ?? raw.id) : undefined),
        );
      };
      const listing =
        where === 'threads'
          ? paginate(`GET ${PULL}/comments`, { ...pull, per_page: 100 }, read)
          : paginate(`GET ${ISSUE}/comments`, { ...issue, per_page: 100 }, read);
      return (await ask('read', listing)).sort((a, b) => a.id - b.id);
    },
    isEditedByAnother: (comment) =>
      comment.wasEdited ? isEditedByAnother(comment) : isEditedByAnother(comment).catch(unless('invalid', () => false)),
    async addComment(body, thread) {
      const adding: Promise<{ data: RawComment }> = thread
        ? request(`POST ${PULL}/comments/{comment_id}/replies`, { ...pull, comment_id: thread, body, ...ONCE })
        : request(`POST ${ISSUE}/comments`, { ...issue, body, ...ONCE });
      return commentOf((await ask('write', adding)).data, thread);
    },
    editComment: ({ id }, body) =>
      ask('write', request(`PATCH ${REPO}/issues/comments/{comment_id}`, { owner, repo, comment_id: id, body })),
    deleteComment({ id, thread }) {
      const route = `DELETE ${REPO}/${thread ? 'pulls' : 'issues'}/comments/{comment_id}` as const;
      return ask('write', request(route, { owner, repo, comment_id: id })).catch(unless('missing', () => {}));
    },
    async addThreads(commit_id, body, threads) {
      const comments = threads.map(({ lines: { file: path, first, last, isRemoved }, body }) => {
        const side = isRemoved ? 'LEFT' : 'RIGHT';
        return { path, body, line: last, side, ...(first < last && { start_line: first, start_side: side }) };
      });
      const review = { ...pull, commit_id, event: 'COMMENT', body, comments, ...ONCE } as const;
      await ask('write', request(`POST ${PULL}/reviews`, review));
    },
    async resolveThreads(wanted) {
      for await (const { id: threadId, isResolved, comments } of nodesOf<ThreadNode>('resolve', THREADS))
        if (!isResolved && wanted.includes(Number(comments.nodes[0]?.fullDatabaseId)))
          await graphql('resolve', RESOLVE, { threadId });
    },
  };
}

/** GraphQL leaves out the ending that REST gives an app's name. */
const asBot = (login: string) => login.replace(/(\[bot\])?$/, '[bot]');

function commentOf({ id, user, body, created_at: at, updated_at }: RawComment, thread: number | undefined): Comment {
  return { id: Number(id), author: user?.login ?? '', body: body ?? '', at, wasEdited: updated_at !== at, thread };
}
