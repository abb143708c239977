// The debugger: a chosen agent and state, and a cursor that moves through the trace.
/// <reference path="timeline.js" />
/// <reference path="facts.js" />
/// <reference path="source.js" />
/// <reference path="address.js" />

const PROBLEM_NAMES = new Map([
  ["fault", "fault"],
  ["rollback", "rollback"],
  ["dropped", "dropped signal"],
  ["budget", "spent budget"],
  ["rewind", "checkpoint load"],
  ["gap", "gap"],
]);

/** @param {string} id of an input */
function wordsOf(id) {
  return /** @type {HTMLInputElement} */ (byId(id)).value.toLowerCase().split(/\s+/).filter(Boolean);
}

/** @param {string} text @param {string[]} words */
function hasWords(text, words) {
  return words.every((word) => text.toLowerCase().includes(word));
}

/**
 * An agent whose entity is one of the words comes first. `entity(7)` finds no other.
 * @param {TraceAgent[]} agents @param {string[]} words @param {number} index
 */
function searchAgents(agents, words, index) {
  const found = agents.filter((agent) => {
    const text = [agent.nameAt(index), ...agent.leavesAt(index).map(({ state }) => state.path)].join(" ");
    const others = words.filter((word) => !`entity(${agent.label})`.startsWith(word) || !word.includes("("));
    return hasWords(agent.pausedAt(index) ? `${text} paused` : text, others);
  });
  /** @param {TraceAgent} agent */
  const isNamed = ({ label }) => words.some((word) => word === label || word === `entity(${label}`);
  return [...found.filter(isNamed), ...found.filter((agent) => !isNamed(agent))];
}

class Debugger {
  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    this.agent = trace.agents[0] ?? new TraceAgent("");
    /** The cursor: a place on the timeline, and the last record that has happened. */
    this.x = trace.firstX;
    this.index = trace.indexAt(this.x);
    /** Of the state that is asked about, or "". */
    this.path = "";
    /** Whether the trace may grow, and whether the cursor then stays at its end. */
    this.live = false;
    this.following = false;
    /** @type {TraceRecord[]} */
    this.events = [];
    /** @type {TraceRecord[]} Those that pass the filter. */
    this.listed = [];
    /** @type {TraceRecord | undefined} */
    this.current = undefined;
    /** @type {TraceState[]} */
    this.active = [];

    this.address = new AddressBar();
    this.breakpoints = new Breakpoints();
    this.source = new SourcePane(this.breakpoints, () => this.draw());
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
      (state) =>
        stateRow(state, this.active.includes(state), state === this.state, this.breakpoints.all.has(state.path)),
      (state, _, target) => (target.matches(".dot") ? this.toggleBreakpoint(state) : this.chooseState(state)),
    );
    /** @type {RowList<TraceRecord>} */
    this.eventList = new RowList(
      byId("events"),
      (record) => eventRow(record, record === this.current, this.index),
      (record) => this.goTo(record),
    );
  }

  get leaf() {
    return this.agent.leafAt(this.index)?.state;
  }

  /** The chosen state, in the behavior that the agent has at the cursor. */
  get state() {
    return this.path ? this.agent.behaviorAt(this.index)?.states.find(({ path }) => path === this.path) : undefined;
  }

  // ---- Showing ----

  /** After the agent or the trace has changed. */
  gather() {
    const { agents, records, overwritten } = this.trace;
    const lost = overwritten > 0 ? [`${overwritten.toLocaleString("en")} overwritten`] : [];
    const facts = [counted(agents.length, "agent"), counted(records.length, "record"), ...lost];
    byId("summary").textContent = facts.join(" · ");
    this.events = this.trace.eventsOf(this.agent);
    this.timeline.show(this.trace, this.agent, this.events);
    const chips = [...PROBLEM_NAMES].flatMap(([problem, noun]) => {
      const count = this.events.filter((record) => record.problem === problem).length;
      const chip = make("button", "chip", counted(count, noun));
      chip.style.setProperty("--problem", `var(--${problem})`);
      chip.title = "Go to the next one";
      chip.addEventListener("click", () => this.cycle((record) => record.problem === problem));
      return count > 0 ? [chip] : [];
    });
    setChildren(byId("problems"), chips);
    this.filter();
  }

  filter() {
    const words = wordsOf("filter");
    /** @param {TraceRecord} record */
    const passes = (record) => hasWords(`${record.kind} ${record.problem} ${record.summary} ${record.place}`, words);
    this.listed = words.length > 0 ? this.events.filter(passes) : this.events;
  }

  /** @param {boolean} reveal */
  showAgents(reveal) {
    const words = wordsOf("search");
    const found = words.length > 0 ? searchAgents(this.trace.agents, words, this.index) : this.trace.agents;
    this.agentList.show(found, reveal ? Math.max(0, found.indexOf(this.agent)) : -1);
  }

  showBar() {
    const last = this.trace.recordAt(this.index);
    const seconds = last?.x === this.x ? ` · ${(last.milliseconds / 1000).toFixed(2)}s` : "";
    const paused = this.leaf && this.agent.pausedAt(this.index) ? " · paused" : "";
    byId("tick").textContent = `tick ${this.trace.tickAt(this.x)}${seconds}`;
    byId("path").textContent = `${this.leaf?.path ?? "not there"}${paused}`;
    byId("continue").hidden = this.following || this.breakpoints.all.size === 0;
    byId("live").hidden = !this.live;
    byId("live").textContent = this.following ? "live" : "held";
    byId("live").setAttribute("aria-pressed", `${this.following}`);
  }

  /** Leaves every list where it is scrolled to. */
  draw() {
    this.active = this.agent.activeAt(this.index);
    this.showBar();
    this.current = this.listed[countRecordsUpTo(this.listed, this.index) - 1];
    this.eventList.show(this.listed, -1);
    this.tree.show(this.agent.behaviorAt(this.index)?.states ?? [], -1);
    this.showAgents(false);
    showFacts(this.trace, this.agent, this.index, this.x);
    showReasons(this.trace, this.agent, this.state, this.index, this.x);
    this.source.show(this.agent, this.index);
  }

  /** Brings what is at the cursor into sight. */
  show() {
    const before = this.current;
    this.draw();
    this.timeline.setCursor(this.x, this.index);
    this.eventList.show(this.listed, Math.max(0, countRecordsUpTo(this.listed, this.index) - 1));
    // A live view must stand still while its states and lines are being looked at.
    const pointedAt = this.following && document.querySelector("#tree:hover, #source-panel:hover");
    if (!pointedAt && !this.path) {
      this.tree.show(this.tree.items, this.leaf?.index ?? -1);
    }
    if (!pointedAt && (this.current !== before || !this.source.line)) {
      const chosen = this.current?.index === this.index && !this.following ? this.current : undefined;
      this.source.reveal(chosen?.nearestPlace || this.restingPlace());
    }
  }

  /** The line of the step or task that the leaf stands at, or else the leaf's. */
  restingPlace() {
    const work = [...this.agent.tasks.at(this.index), ...this.agent.waits.at(this.index)];
    const own = work.filter(({ record }) => record.state === this.leaf);
    return own.pop()?.record.place ?? this.leaf?.place ?? "";
  }

  /** After the user has chosen something. */
  showChoice() {
    this.show();
    showMessage("notice", "");
    this.address.show(addressOf(this.trace, this, !this.following));
  }

  // ---- Choosing ----

  /** @param {TraceAgent} agent */
  choose(agent) {
    this.agent = agent;
    this.gather();
    this.showChoice();
    this.showAgents(true);
  }

  /** @param {TraceState | undefined} state */
  chooseState(state) {
    this.path = state?.path ?? "";
    this.showChoice();
    this.source.reveal(state?.place ?? "");
  }

  /** @param {TraceState | undefined} state */
  toggleBreakpoint(state) {
    if (state) {
      this.breakpoints.toggle(state.path);
      this.draw();
    }
  }

  /** @param {number} x @param {number} [index] by default, the tick's last record */
  setCursor(x, index) {
    this.x = Math.max(this.trace.firstX, Math.min(x, this.trace.lastX));
    this.index = index ?? this.trace.indexAt(this.x);
    this.following = this.live && x === Infinity;
  }

  /** @param {number} x or Infinity, to follow a live trace */
  goToX(x) {
    this.setCursor(x);
    this.showChoice();
  }

  /** @param {TraceRecord | undefined} record */
  goTo(record) {
    if (record) {
      this.setCursor(record.x, record.index);
      this.showChoice();
      this.source.reveal(record.nearestPlace);
    }
  }

  /**
   * Going back passes over the latest event of `shown` if it is in this tick, since the cursor stands at it.
   * @param {TraceRecord[]} records @param {boolean} back
   */
  step(records, back, shown = this.events) {
    const latest = shown[countRecordsUpTo(shown, this.index) - 1];
    const before = latest?.x === this.x ? latest.index - 1 : this.index;
    this.goTo(records[back ? countRecordsUpTo(records, before) - 1 : countRecordsUpTo(records, this.index)]);
  }

  /**
   * To the next such event, or around to the first.
   * @param {(record: TraceRecord) => boolean} wanted
   */
  cycle(wanted) {
    this.goTo(this.events.find((record) => record.index > this.index && wanted(record)) ?? this.events.find(wanted));
  }

  /** To the next breakpoint, or else to the end. */
  goOn() {
    const hit = this.breakpoints.firstAfter(this.events, this.agent, this.index);
    return hit ? this.goTo(hit) : this.goToX(Infinity);
  }

  /** What is missing is told, and the address is left as it was typed. */
  followAddress() {
    const { agent, x, index, path, missing } = readAddress(this.trace, location.hash);
    this.agent = agent ?? this.agent;
    this.path = path ?? "";
    if (x !== undefined) {
      this.setCursor(x, index);
    }
    this.gather();
    this.show();
    this.showAgents(true);
    this.tree.show(this.tree.items, this.state?.index ?? -1);
    const shown = `This is entity ${this.agent.label} at tick ${this.trace.tickAt(this.x)}.`;
    showMessage("notice", missing.length > 0 ? `The trace has no ${missing.join(" and no ")}. ${shown}` : "");
  }
}
