/** The host's side of the bridge. It runs inside Claude Code too, so it uses nothing of Node. */
import { type Link, type LinkEffect, type LinkEvent, NEW_LINK, reduceLink } from '../../loop/host-link.ts';
import type { HookReply, Status } from '../../session/events.ts';
import { messageOf } from '../../system/errors.ts';
import type { FromChild, Handled, Notice, Opening, Question, ToChild } from './protocol.ts';

export interface Child {
  write(text: string): Promise<unknown>;
  /** The next line of its output. Nothing once it has ended. */
  readLine(): Promise<string | undefined>;
  end(): Promise<unknown>;
}

/** What a host provides. */
export interface Port {
  startWorker(): Promise<Child>;
  answer(question: Question, signal: AbortSignal): Promise<unknown>;
  showStatus(status: Status | undefined): void;
  /** Shows text to the user, and not to the agent. */
  show(text: string): void;
  wake(prompt: string): Promise<unknown>;
  /** Runs work that outlives the event in hand. */
  later(work: () => Promise<void>): void;
}

/** The process that deals with one event, and those of its questions that are still open. */
type Worker = { opening: Opening; child: Child; asked: Map<string, AbortController>; isDetached?: boolean };

export const STARTED = 'Reviewing in the background.';

export const ignore = () => undefined;

/** Answers a child's questions until it has something else to say, or ends. */
export async function nextNotice<Asked>(
  { child, asked }: Pick<Worker, 'child' | 'asked'>,
  answerTo: (question: Asked, signal: AbortSignal) => Promise<unknown>,
): Promise<Notice | undefined> {
  async function reply(id: string, question: Asked): Promise<void> {
    const controller = new AbortController();
    asked.set(id, controller);
    const message: ToChild = await answerTo(question, controller.signal).then(
      (answer) => ({ id, answer }),
      (error) => ({ id, error: String(error) }),
    );
    asked.delete(id);
    if (!controller.signal.aborted) await child.write(`${JSON.stringify(message)}\n`);
  }
  for (let line = await child.readLine(); line !== undefined; line = await child.readLine()) {
    const message: FromChild<Asked> = JSON.parse(line);
    if (message.kind === 'ask') reply(message.id, message.question).catch(ignore);
    else if (message.kind === 'cancel') asked.get(message.id)?.abort();
    else return message;
  }
  return undefined;
}

/** Moves the link's machine, and serves the workers. */
export class Adapter {
  link: Link<Opening> = NEW_LINK;
  /** From then on the command hooks do all the work. */
  isBroken = false;
  private statusOwner: Worker | undefined;
  private readonly workers = new Set<Worker>();

  /** A wake is carried out here. Any other effect is the caller's. */
  send(port: Port, event: LinkEvent<Opening>): LinkEffect<Opening> | undefined {
    const { link, effect } = reduceLink(this.link, event);
    this.link = link;
    if (effect?.kind === 'wake') port.later(() => this.wake(port, effect.order));
    return effect;
  }

  async stop(port: Port, stop: Opening, signal?: AbortSignal): Promise<Handled | undefined> {
    const effect = this.send(port, { kind: 'stop', stop });
    if (effect?.kind === 'reply') return { reply: { kind: 'tell', agent: effect.order } };
    const handled = effect ? await this.handle(port, stop, signal) : {};
    if (orderIn(handled?.reply)) this.send(port, { kind: 'turn-started' });
    return handled;
  }

  /** Ends once the event can be answered. With no result, the event is left to the command hook. */
  async handle(port: Port, opening: Opening, signal?: AbortSignal): Promise<Handled | undefined> {
    if (this.isBroken) return undefined;
    let worker: Worker | undefined;
    const end = () => worker && this.end(port, worker);
    signal?.addEventListener('abort', end);
    try {
      worker = { opening, child: await port.startWorker(), asked: new Map() };
      this.workers.add(worker);
      signal?.throwIfAborted();
      await worker.child.write(`${JSON.stringify(opening)}\n`);
      const reply = await this.serve(port, worker);
      if (!worker.isDetached) return { reply: this.withOwed(port, reply) };
      this.send(port, { kind: 'detached' });
      port.later(this.finish.bind(this, port, worker));
      return { isDetached: true };
    } catch (error) {
      end();
      return signal?.aborted ? {} : this.giveUp(port, error);
    } finally {
      signal?.removeEventListener('abort', end);
    }
  }

  /** Ends the reviews under way, or those that began with this event. The answers that they have got are stored. */
  cancel(port: Port, eventName?: string): void {
    const cancelled = [...this.workers].filter(({ opening }) => !eventName || opening.eventName === eventName);
    for (const worker of cancelled) this.end(port, worker);
    if (!cancelled.some(({ isDetached }) => isDetached)) return;
    this.send(port, { kind: 'cancelled' });
    port.show('Tribunal: the review was cancelled, so this is no pass. /tribunal:review starts it again.');
  }

  giveUp(port: Port, cause: unknown): undefined {
    if (this.isBroken) return;
    this.isBroken = true;
    port.show(
      `Tribunal cannot call the reviewers itself here (${messageOf(cause).slice(0, 200)}), so the agent calls them for the rest of this session. If no verdict follows, nothing has passed: run /tribunal:review.`,
    );
  }

  private withOwed(port: Port, reply: HookReply | undefined): HookReply | undefined {
    const hasVerdict = reply !== undefined && 'user' in reply && Boolean(reply.user);
    const effect = this.send(port, { kind: 'answered', hasVerdict, holdsPush: reply?.kind === 'deny' });
    if (effect?.kind !== 'reply' || reply?.kind !== 'deny') return reply;
    return { ...reply, reason: `${reply.reason}\n${effect.order}` };
  }

  private async wake(port: Port, order: string): Promise<void> {
    try {
      await port.wake(order);
      this.send(port, { kind: 'woken' });
    } catch (error) {
      this.send(port, { kind: 'wake-failed', order });
      this.giveUp(port, error);
    }
  }

  private async finish(port: Port, worker: Worker): Promise<void> {
    const reply = await this.serve(port, worker).catch((error) => this.giveUp(port, error));
    showToUser(port, reply);
    const effect = this.send(port, { kind: 'finished', hasReply: reply !== undefined, order: orderIn(reply) });
    const again = effect?.kind === 'judge' ? (await this.handle(port, effect.stop))?.reply : undefined;
    showToUser(port, again);
    const order = orderIn(again);
    if (order) this.send(port, { kind: 'order', order });
  }

  /** Gives the worker's reply. There is none if it has just detached, or if we have ended it. */
  private async serve(port: Port, worker: Worker): Promise<HookReply | undefined> {
    try {
      for (;;) {
        const notice = await nextNotice(worker, port.answer);
        if (!notice) throw new Error('its process ended early');
        if (notice.kind === 'broken') this.giveUp(port, notice.cause);
        else if (notice.kind === 'status') {
          this.statusOwner = worker;
          port.showStatus(notice.status);
        } else if (notice.kind === 'detach') {
          worker.isDetached = true;
          return undefined;
        } else {
          this.end(port, worker);
          return notice.reply;
        }
      }
    } catch (error) {
      if (!this.workers.has(worker)) return undefined;
      this.end(port, worker);
      throw error;
    }
  }

  private end(port: Port, worker: Worker): void {
    if (!this.workers.delete(worker)) return;
    for (const controller of worker.asked.values()) controller.abort();
    worker.child.end().catch(ignore);
    if (this.statusOwner === worker) port.showStatus(undefined);
  }
}

const orderIn = (reply: HookReply | undefined) => (reply?.kind === 'tell' && reply.agent) || undefined;

/** For a reply that no event waits for. */
function showToUser(port: Port, reply: HookReply | undefined): void {
  if (reply?.kind === 'show') port.show(reply.text);
  if (reply?.kind === 'tell' && reply.user) port.show(reply.user);
}
