/** `tribunal mcp`. Stdout belongs to the protocol; anything else goes to stderr. */
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from '@modelcontextprotocol/sdk/types.js';
import manifest from '../../package.json' with { type: 'json' };
import { warn } from '../report/output.ts';
import { interruption } from '../system/interruption.ts';
import { asClause } from '../text/words.ts';
import { abortLongCalls, joinOrStart, notifyProgress } from './long-calls.ts';
import { TOOLS } from './tools.ts';

const NAMES = TOOLS.map(({ listing }) => listing.name).join(', ');

export async function serve(): Promise<void> {
  const server = new Server({ name: manifest.name, version: manifest.version }, { capabilities: { tools: {} } });
  server.onerror = ({ message }) => warn(`An MCP message was skipped: ${asClause(message)}.`);
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: TOOLS.map(({ listing }) => listing) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const tool = TOOLS.find(({ listing }) => listing.name === params.name);
    if (!tool)
      throw new McpError(ErrorCode.InvalidParams, `There is no tool "${params.name}". The tools are ${NAMES}.`);
    const progressToken = params._meta?.progressToken;
    const progress = notifyProgress((step) => {
      if (progressToken === undefined) return;
      // A client that has gone cannot be told.
      sendNotification({ method: 'notifications/progress', params: { progressToken, ...step } }).catch(() => {});
    });
    const { arguments: input = {} } = params;
    const call = (own: AbortSignal) => tool.call(input, own, progress);
    const key = JSON.stringify(Object.entries(input).sort());
    return (params.name === 'review' ? joinOrStart(key, signal, call) : call(signal)).finally(progress.close);
  });

  // The transport does not watch for the end of stdin. Closing aborts every call, and each then ends its children.
  const close = () => void server.close();
  process.stdin.once('end', close);
  interruption().addEventListener('abort', close);
  server.onclose = () => {
    abortLongCalls();
    process.stdin.destroy();
  };
  await server.connect(new StdioServerTransport());
}
