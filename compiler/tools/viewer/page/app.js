// The debugger: a chosen agent, a cursor, and the keys and clicks that move them.
/// <reference path="model.js" />
/// <reference path="widgets.js" />
/// <reference path="timeline.js" />
/// <reference path="panels.js" />

const PROBLEM_NAMES = new Map([
  ["fault", "fault"],
  ["rollback", "rollback"],
  ["dropped", "dropped signal"],
  ["budget", "spent budget"],
  ["rewind", "checkpoint load"],
  ["gap", "gap"],
]);

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Whether the text has every word of the query.
 * @param {string} id of the input
 */
function matcherOf(id) {
  const words = /** @type {HTMLInputElement} */ (byId(id)).value.toLowerCase().split(/\s+/).filter(Boolean);
  /** @param {string} text */
  const matches = (text) => words.every((word) => text.toLowerCase().includes(word));
  return words.length > 0 ? matches : undefined;
}

class Debugger {
  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    this.agent = trace.agents[0] ?? new TraceAgent("");
    /** The cursor: a place on the timeline, and the last record that has happened. */
    this.x = trace.firstX;
    this.index = trace.indexAt(this.x);
    /** @type {TraceRecord[]} */
    this.events = [];
    /** @type {TraceRecord[]} Those that pass the filter. */
    this.listed = [];
    /** @type {TraceRecord | undefined} */
    this.current = undefined;

    this.timeline = new Timeline(trace, (x) => this.goToX(x));
    /** @type {RowList<TraceAgent>} */
    this.agentList = new RowList(
      byId("agents"),
      (agent) => agentRow(agent, this.index, agent === this.agent),
      (agent) => this.choose(agent),
    );
    /** @type {RowList<TraceState>} */
    this.tree = new RowList(
      byId("tree"),
      (state) => stateRow(state, this.agent.leafAt(this.index)?.state),
      (state) => this.cycle((record) => record.kind === "move" && record.state.line.includes(state)),
    );
    /** @type {RowList<TraceRecord>} */
    this.eventList = new RowList(
      byId("events"),
      (record) => eventRow(record, this.current, this.index),
      (record) => this.goTo(record),
    );
  }

  /** @param {TraceAgent} agent */
  choose(agent) {
    this.agent = agent;
    this.events = this.trace.eventsOf(agent);
    this.timeline.setAgent(agent, this.events);
    const chips = [...PROBLEM_NAMES].flatMap(([problem, noun]) => {
      const count = this.events.filter((record) => record.problem === problem).length;
      const chip = make("button", "chip", counted(count, noun));
      chip.style.setProperty("--problem", `var(--${problem})`);
      chip.title = "Go to the next one";
      chip.addEventListener("click", () => this.cycle((record) => record.problem === problem));
      return count > 0 ? [chip] : [];
    });
    byId("problems").replaceChildren(...chips);
    this.filter();
    this.showAgents(true);
  }

  filter() {
    const matches = matcherOf("filter");
    this.listed = matches
      ? this.events.filter((record) => matches(`${record.kind} ${record.problem} ${record.summary} ${record.place}`))
      : this.events;
    this.draw();
  }

  /** @param {boolean} reveal */
  showAgents(reveal) {
    const matches = matcherOf("search");
    const found = matches
      ? this.trace.agents.filter((agent) =>
          matches(`${agent.behaviorName} ${agent.label} ${agent.leafAt(this.index)?.state.path ?? ""}`),
        )
      : this.trace.agents;
    this.agentList.show(found, reveal ? found.indexOf(this.agent) : -1);
  }

  draw() {
    const leaf = this.agent.leafAt(this.index);
    const last = this.trace.records[this.index];
    const seconds = last?.x === this.x ? ` · ${(last.milliseconds / 1000).toFixed(2)}s` : "";
    byId("tick").textContent = `tick ${this.trace.tickAt(this.x)}${seconds}`;
    byId("path").textContent = leaf?.state.path ?? "not there";
    const row = countUpTo(this.listed, this.index, (record) => record.index) - 1;
    this.current = this.listed[row];
    this.eventList.show(this.listed, Math.max(row, 0));
    const behavior = (leaf?.record ?? this.agent.events[0])?.behavior;
    this.tree.show(behavior?.states ?? [], leaf?.state.index ?? -1);
    this.showAgents(false);
    showFacts(this.agent, this.index, this.x);
    this.timeline.setCursor(this.x, this.index);
  }

  /**
   * To the end of a tick.
   * @param {number} x
   */
  goToX(x) {
    this.x = Math.max(this.trace.firstX, Math.min(x, this.trace.lastX));
    this.index = this.trace.indexAt(this.x);
    this.draw();
  }

  /** @param {TraceRecord | undefined} record */
  goTo(record) {
    if (record) {
      this.x = record.x;
      this.index = record.index;
      this.draw();
    }
  }

  /** @param {TraceRecord[]} records @param {boolean} back */
  step(records, back) {
    const passed = countUpTo(records, this.index, (record) => record.index);
    const standsAtIt = records[passed - 1] === this.current && this.current?.x === this.x;
    this.goTo(records[back ? passed - (standsAtIt ? 2 : 1) : passed]);
  }

  /** @param {boolean} back */
  stepMove(back) {
    this.step(
      this.events.filter((record) => record.kind === "move"),
      back,
    );
  }

  /**
   * To the next such event, or around to the first.
   * @param {(record: TraceRecord) => boolean} wanted
   */
  cycle(wanted) {
    this.goTo(this.events.find((record) => record.index > this.index && wanted(record)) ?? this.events.find(wanted));
  }

  /** @param {number} by */
  stepAgent(by) {
    const agents = this.agentList.items;
    this.choose(agents[agents.indexOf(this.agent) + by] ?? this.agent);
  }

  /** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
  actionOf(event) {
    const ticks = event.shiftKey ? 10 : 1;
    const problems = () => this.events.filter((record) => record.problem);
    return new Map([
      ["arrowleft", () => this.goToX(this.x - ticks)],
      ["arrowright", () => this.goToX(this.x + ticks)],
      ["arrowup", () => this.step(this.listed, true)],
      ["arrowdown", () => this.step(this.listed, false)],
      ["home", () => this.goToX(-Infinity)],
      ["end", () => this.goToX(Infinity)],
      ["m", () => this.stepMove(event.shiftKey)],
      ["p", () => this.step(problems(), event.shiftKey)],
      ["[", () => this.stepAgent(-1)],
      ["]", () => this.stepAgent(1)],
      ["+", () => this.timeline.zoom(2)],
      ["=", () => this.timeline.zoom(2)],
      ["-", () => this.timeline.zoom(0.5)],
      ["0", () => this.timeline.zoom(0)],
      ["/", () => byId("search").focus()],
    ]).get(event.key.toLowerCase());
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.target instanceof HTMLInputElement) {
      if (event.key === "Enter" && event.target.id === "search") {
        this.choose(this.agentList.items[0] ?? this.agent);
      }
      if (event.key === "Enter" || event.key === "Escape") {
        event.target.blur();
      }
      return;
    }
    // AltGr, which some layouts need for brackets, comes as both Ctrl and Alt.
    const action = event.ctrlKey !== event.altKey || event.metaKey ? undefined : this.actionOf(event);
    if (action) {
      event.preventDefault();
      action();
    }
  }

  listen() {
    document.addEventListener("keydown", (event) => this.press(event));
    byId("search").addEventListener("input", () => this.showAgents(true));
    byId("filter").addEventListener("input", () => this.filter());
    byId("previous-tick").addEventListener("click", () => this.goToX(this.x - 1));
    byId("next-tick").addEventListener("click", () => this.goToX(this.x + 1));
    byId("previous-move").addEventListener("click", () => this.stepMove(true));
    byId("next-move").addEventListener("click", () => this.stepMove(false));
    addEventListener("hashchange", () => this.followAddress());
  }

  /** As in page.html#entity=7&tick=120. A tick that was replayed is shown at its last time. */
  followAddress() {
    const asked = new URLSearchParams(location.hash.slice(1));
    this.choose(this.trace.agents.find((agent) => agent.label === asked.get("entity")) ?? this.agent);
    const tick = Number.parseInt(asked.get("tick") ?? "", 10);
    if (Number.isFinite(tick)) {
      const before = this.trace.records.filter((record) => record.tick <= tick).pop();
      this.goToX(before ? before.x + tick - before.tick : -Infinity);
    }
  }
}

function startDebugger() {
  /** @type {TraceData} */
  const data = JSON.parse(byId("data").textContent ?? "");
  const trace = new Trace(data);
  const missing = trace.worldEvents.reduce((sum, record) => sum + (record.problem === "gap" ? record.number : 0), 0);
  const lost = missing > 0 ? `${missing.toLocaleString("en")} overwritten` : "";
  const facts = [counted(trace.agents.length, "agent"), counted(trace.records.length, "record"), lost];
  document.title = `${data.title} · npc`;
  byId("title").textContent = data.title;
  byId("summary").textContent = facts.filter(Boolean).join(" · ");
  byId("banner").textContent = data.banner;
  byId("banner").hidden = data.banner === "";

  const page = new Debugger(trace);
  page.listen();
  page.goToX(data.atEnd ? Infinity : -Infinity);
  page.followAddress();
}

startDebugger();
