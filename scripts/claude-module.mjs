// src/system/environment.ts
var LOGIN_VARIABLE = "TRIBUNAL_LOGIN";
var LANGUAGE_VARIABLE = "TRIBUNAL_LANGUAGE";

// src/loop/host-link.ts
var NEW_LINK = { isAgentBusy: false, backgroundReviews: 0 };
function reduceLink(link, event) {
  const { unheard, backgroundReviews, hasMissedStop, lastStop } = link;
  const to = (change, effect) => ({ link: { ...link, ...change }, effect });
  const give = (order, change = {}) => change.isAgentBusy ?? link.isAgentBusy ? to({ ...change, unheard: { is: "owed", order } }) : to({ ...change, unheard: { is: "queued" } }, { kind: "wake", order });
  const owed = unheard?.is === "owed" ? unheard.order : void 0;
  const lessOwed = owed ? { unheard: void 0 } : {};
  switch (event.kind) {
    case "turn-started":
      return to({ isAgentBusy: true, lastStop: void 0 });
    case "turn-ended":
      return owed && !event.isInterrupted ? give(owed, { isAgentBusy: false }) : to({ isAgentBusy: false });
    case "stop": {
      if (owed) return to(lessOwed, { kind: "reply", order: owed });
      const resting = { isAgentBusy: false, lastStop: event.stop, unheard: void 0 };
      if (backgroundReviews > 0) return to({ ...resting, hasMissedStop: true });
      return unheard ? to(resting) : to(resting, { kind: "judge", stop: event.stop });
    }
    case "answered":
      if (event.hasVerdict) return to(lessOwed);
      return event.holdsPush && owed ? to(lessOwed, { kind: "reply", order: owed }) : to({});
    case "detached":
      return to({ ...lessOwed, backgroundReviews: backgroundReviews + 1 });
    case "finished": {
      const left = Math.max(backgroundReviews - 1, 0);
      const after = { backgroundReviews: left, hasMissedStop: left > 0 && hasMissedStop };
      if (event.order) return give(event.order, after);
      return lastStop && (event.hasReply || hasMissedStop) ? to(after, { kind: "judge", stop: lastStop }) : to(after);
    }
    case "order":
      return give(event.order);
    case "woken":
      return to(owed ? {} : { unheard: void 0 });
    case "wake-failed":
      return to({ unheard: { is: "owed", order: event.order } });
    case "cancelled":
      return to({ hasMissedStop: false });
    case "session-ended":
      return to({ unheard: void 0, lastStop: void 0 });
  }
}

// src/system/errors.ts
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/hosts/bridge/adapter.ts
var STARTED = "Reviewing in the background.";
var ignore = () => void 0;
async function nextNotice({ child, asked }, answerTo) {
  async function reply(id, question) {
    const controller = new AbortController();
    asked.set(id, controller);
    const message = await answerTo(question, controller.signal).then(
      (answer2) => ({ id, answer: answer2 }),
      (error) => ({ id, error: String(error) })
    );
    asked.delete(id);
    if (!controller.signal.aborted) await child.write(`${JSON.stringify(message)}
`);
  }
  for (let line = await child.readLine(); line !== void 0; line = await child.readLine()) {
    const message = JSON.parse(line);
    if (message.kind === "ask") reply(message.id, message.question).catch(ignore);
    else if (message.kind === "cancel") asked.get(message.id)?.abort();
    else return message;
  }
  return void 0;
}
var Adapter = class {
  link = NEW_LINK;
  /** From then on the command hooks do all the work. */
  isBroken = false;
  statusOwner;
  workers = /* @__PURE__ */ new Set();
  /** A wake is carried out here. Any other effect is the caller's. */
  send(port, event) {
    const { link, effect } = reduceLink(this.link, event);
    this.link = link;
    if (effect?.kind === "wake") port.later(() => this.wake(port, effect.order));
    return effect;
  }
  async stop(port, stop, signal) {
    const effect = this.send(port, { kind: "stop", stop });
    if (effect?.kind === "reply") return { reply: { kind: "tell", agent: effect.order } };
    const handled = effect ? await this.handle(port, stop, signal) : {};
    if (orderIn(handled?.reply)) this.send(port, { kind: "turn-started" });
    return handled;
  }
  /** Ends once the event can be answered. With no result, the event is left to the command hook. */
  async handle(port, opening, signal) {
    if (this.isBroken) return void 0;
    let worker;
    const end = () => worker && this.end(port, worker);
    signal?.addEventListener("abort", end);
    try {
      worker = { opening, child: await port.startWorker(), asked: /* @__PURE__ */ new Map() };
      this.workers.add(worker);
      signal?.throwIfAborted();
      await worker.child.write(`${JSON.stringify(opening)}
`);
      const reply = await this.serve(port, worker);
      if (!worker.isDetached) return { reply: this.withOwed(port, reply) };
      this.send(port, { kind: "detached" });
      port.later(this.finish.bind(this, port, worker));
      return { isDetached: true };
    } catch (error) {
      end();
      return signal?.aborted ? {} : this.giveUp(port, error);
    } finally {
      signal?.removeEventListener("abort", end);
    }
  }
  /** Ends the reviews under way, or those that began with this event. The answers that they have got are stored. */
  cancel(port, eventName) {
    const cancelled = [...this.workers].filter(({ opening }) => !eventName || opening.eventName === eventName);
    for (const worker of cancelled) this.end(port, worker);
    if (!cancelled.some(({ isDetached }) => isDetached)) return;
    this.send(port, { kind: "cancelled" });
    port.show("Tribunal: the review was cancelled, so this is no pass. /tribunal:review starts it again.");
  }
  giveUp(port, cause) {
    if (this.isBroken) return;
    this.isBroken = true;
    port.show(
      `Tribunal cannot call the reviewers itself here (${messageOf(cause).slice(0, 200)}), so the agent calls them for the rest of this session. If no verdict follows, nothing has passed: run /tribuna\
l:review.`
    );
  }
  withOwed(port, reply) {
    const hasVerdict = reply !== void 0 && "user" in reply && Boolean(reply.user);
    const effect = this.send(port, { kind: "answered", hasVerdict, holdsPush: reply?.kind === "deny" });
    if (effect?.kind !== "reply" || reply?.kind !== "deny") return reply;
    return { ...reply, reason: `${reply.reason}
${effect.order}` };
  }
  async wake(port, order) {
    try {
      await port.wake(order);
      this.send(port, { kind: "woken" });
    } catch (error) {
      this.send(port, { kind: "wake-failed", order });
      this.giveUp(port, error);
    }
  }
  async finish(port, worker) {
    const reply = await this.serve(port, worker).catch((error) => this.giveUp(port, error));
    showToUser(port, reply);
    const effect = this.send(port, { kind: "finished", hasReply: reply !== void 0, order: orderIn(reply) });
    const again = effect?.kind === "judge" ? (await this.handle(port, effect.stop))?.reply : void 0;
    showToUser(port, again);
    const order = orderIn(again);
    if (order) this.send(port, { kind: "order", order });
  }
  /** Gives the worker's reply. There is none if it has just detached, or if we have ended it. */
  async serve(port, worker) {
    try {
      for (; ; ) {
        const notice = await nextNotice(worker, port.answer);
        if (!notice) throw new Error("its process ended early");
        if (notice.kind === "broken") this.giveUp(port, notice.cause);
        else if (notice.kind === "status") {
          this.statusOwner = worker;
          port.showStatus(notice.status);
        } else if (notice.kind === "detach") {
          worker.isDetached = true;
          return void 0;
        } else {
          this.end(port, worker);
          return notice.reply;
        }
      }
    } catch (error) {
      if (!this.workers.has(worker)) return void 0;
      this.end(port, worker);
      throw error;
    }
  }
  end(port, worker) {
    if (!this.workers.delete(worker)) return;
    for (const controller of worker.asked.values()) controller.abort();
    worker.child.end().catch(ignore);
    if (this.statusOwner === worker) port.showStatus(void 0);
  }
};
var orderIn = (reply) => reply?.kind === "tell" && reply.agent || void 0;
function showToUser(port, reply) {
  if (reply?.kind === "show") port.show(reply.text);
  if (reply?.kind === "tell" && reply.user) port.show(reply.user);
}

// src/hosts/claude-code/module.ts
var adapter = new Adapter();
var isActive = false;
var isInteractive = false;
var typed;
async function startChild($, script, variables = {}) {
  const argv = ["node", `${$.plugin.root}/scripts/${script}`];
  const { token } = await $.process.open({ argv, env: { ...await $.process.hookEnv(), ...variables } });
  let unread = "";
  return {
    write: (text) => $.process.send({ token, text }),
    async readLine() {
      while (!unread.includes("\n")) {
        const { stream, text } = await $.process.read({ token });
        if (text === void 0) return void 0;
        if (stream !== "stderr") unread += text;
      }
      const line = unread.slice(0, unread.indexOf("\n"));
      unread = unread.slice(line.length + 1);
      return line;
    },
    async end() {
      await $.process.end({ token });
      while ((await $.process.read({ token })).text !== void 0) ;
    }
  };
}
async function accountVariables($) {
  const credential = await $.session.authorize().catch(ignore);
  const language = await $.settings.read({ key: "language" }).catch(ignore);
  const login = { credential: credential?.kind, plan: await $.env.get("CLAUDE_CODE_SUBSCRIPTION_TYPE") };
  const variables = { [LOGIN_VARIABLE]: JSON.stringify(login) };
  return typeof language === "string" ? { ...variables, [LANGUAGE_VARIABLE]: language } : variables;
}
async function answer($, question, signal) {
  if (question.kind === "model") {
    const stream = $.model.stream(question.request, { signal });
    for await (const _ of stream) ;
    return stream.result;
  }
  if (question.kind === "limits") return (await $.session.usage()).rateLimits;
  const paths = question.kind === "denied" ? question.paths : [];
  const checks = await Promise.all(paths.map((path) => $.tool.check({ tool: "Read", input: { file_path: path } })));
  return paths.filter((_, index) => checks[index]?.decision === "deny" || checks[index]?.rule);
}
function portOf($) {
  return {
    startWorker: async () => startChild($, "bridge.mjs", await accountVariables($)),
    answer: (question, signal) => answer($, question, signal),
    showStatus: (status) => $.ui.status(status && `${status.running.join(", ")}\u2026`),
    show(text) {
      for (const line of text.replace(/^Tribunal[,:] /, "").split("\n")) $.ui.log(line);
    },
    wake: (text) => $.prompt.submit({ text }),
    later: (work) => $.clock.after(1, work)
  };
}
async function lessIdleTeammates($, stop) {
  const tasks = Array.isArray(stop.background_tasks) ? stop.background_tasks : [];
  const others = tasks.filter(({ type }) => type !== "teammate");
  const teammates = others.length < tasks.length ? (await $.agent.list()).filter(({ teammateId }) => teammateId) : [];
  const areIdle = teammates.length > 0 && teammates.every(({ status }) => !/^(pending|running|waiting)$/.test(status));
  return areIdle ? { ...stop, background_tasks: others } : stop;
}
async function take($, { kind, ...event }, signal) {
  const opening = { ...event, host: "claude", canDetach: kind === "stop" && isInteractive };
  if (kind === "push") return adapter.handle(portOf($), opening, signal);
  if (kind === "stop")
    return adapter.stop(portOf($), { ...opening, payload: await lessIdleTeammates($, event.payload) }, signal);
  const handled = typed;
  typed = void 0;
  return handled;
}
async function openRelay($) {
  const relay = await startChild($, "relay.mjs");
  const key = await relay.readLine();
  isActive = key !== void 0 && !(await $.env.set("TRIBUNAL_LINK", key)).deny;
  $.clock.after(1, async () => {
    await nextNotice({ child: relay, asked: /* @__PURE__ */ new Map() }, async (handover, hookGone) => {
      const handled = await take($, handover, hookGone).catch(ignore);
      if (adapter.isBroken) await $.env.set("TRIBUNAL_LINK", void 0).catch(ignore);
      return handled;
    }).catch(ignore);
    isActive = false;
    await relay.end().catch(ignore);
  });
}
function register(on) {
  on("session.start", async ($, event, next) => {
    isInteractive = event.isInteractive === true;
    if (!await $.env.get("TRIBUNAL_CHILD")) await openRelay($).catch(ignore);
    return next(event);
  });
  on("session.end", ($, event, next) => {
    if (event.agentId) return next(event);
    adapter.send(portOf($), { kind: "session-ended" });
    adapter.cancel(portOf($));
    return next(event);
  });
  on("turn.start", ($, event, next) => {
    if (!event.agentId) adapter.send(portOf($), { kind: "turn-started" });
    return next(event);
  });
  on("turn.complete", ($, event, next) => {
    if (!event.agentId) adapter.send(portOf($), { kind: "turn-ended", isInterrupted: event.reason !== "answer" });
    return next(event);
  });
  on("ui.key", { component: "Prompt", key: "escape" }, ($, event, next) => {
    if (!adapter.link.isAgentBusy) adapter.cancel(portOf($), "UserPromptExpansion");
    return next(event);
  });
  on("command.run", async ($, event, next) => {
    if (!isActive || !/^(tribunal:|review$)/.test(String(event.command))) return next(event);
    const place = { session_id: await $.session.id(), cwd: await $.session.cwd() };
    const payload = { ...place, command_name: event.command, command_args: event.args };
    const opening = { host: "claude", eventName: "UserPromptExpansion", payload, canDetach: isInteractive };
    const handled = await adapter.handle(portOf($), opening, next.signal);
    if (handled?.isDetached) return { text: STARTED, isTextDisplayOnly: true };
    if (handled?.reply?.kind === "show") return { text: handled.reply.text, isTextDisplayOnly: true };
    typed = handled;
    return next(event);
  });
}
export {
  register
};
