// One agent's history, built from its records.
/// <reference path="records.js" />
/// <reference path="spans.js" />

/**
 * A leaf's `life` is the record since which keys and reasons are known.
 * @typedef {Span & {state: TraceState, life: number}} LeafSpan
 */

/**
 * From that record on it is paused or not. Before `x` its clock has stood for `stood` ticks.
 * @typedef {{from: number, x: number, paused: boolean, stood: number}} Pause
 */

class TraceAgent {
  /** @param {string} label */
  constructor(label) {
    this.label = label;
    this.behaviorName = "";
    this.problemCount = 0;
    /** @type {TraceRecord[]} Those that are news. */
    this.events = [];
    /** @type {LeafSpan[]} Of the main layer. */
    this.leaves = [];
    /** The leaves of each layer, by its name. */
    this.layers = new Map([["", this.leaves]]);
    /** @type {Pause[]} */
    this.pauses = [];
    /** @type {TraceRecord[]} When its reasons were recorded. */
    this.explained = [];
    this.keys = new ValueHistory();
    this.reasons = new ValueHistory();
    this.joins = new ValueHistory();
    /** By the task's use: where its live arguments changed. */
    this.renewals = new ValueHistory();
    this.tasks = new SpanSet();
    this.memories = new SpanSet();
    this.waits = new SpanSet();
    this.places = new SpanSet();

    /** The latest break that it has passed. */
    this.lastBreak = -1;
    this.life = 0;
    /** The record that the restated ones count from. */
    this.restatedFrom = 0;
    /** @type {TraceRecord | undefined} After overwritten records, what is learnt later has held since this one. */
    this.gap = undefined;
    /** @type {Map<string, TraceRecord>} By layer: the close, failed task or end that its next move may follow. */
    this.endings = new Map();
  }

  // ---- Building ----

  /** @param {number} index @param {boolean} resumable */
  endAll(index, resumable) {
    if (!resumable) {
      this.leavesAt(index).forEach((leaf) => (leaf.to = index));
      this.endings.clear();
    }
    [this.tasks, this.memories, this.waits, this.places].forEach((spans) => spans.endAll(index, resumable));
  }

  /**
   * A checkpoint, a new trace or a gap ends all that was known.
   * @param {TraceRecord[]} breaks
   */
  passBreaks(breaks) {
    const last = breaks[breaks.length - 1];
    if (last && last.index > this.lastBreak) {
      this.endAll(breaks[countRecordsUpTo(breaks, this.lastBreak)].index, false);
      this.lastBreak = this.life = this.restatedFrom = last.index;
      this.gap = last.kind === "overwritten" ? last : undefined;
    }
  }

  /** @param {TraceRecord} record @param {TraceState} state @param {number} from */
  enter(record, state, from) {
    const leaf = this.leafAt(from, state.layer);
    if (leaf) {
      leaf.to = from;
    }
    const leaves = this.layers.get(state.layer) ?? [];
    leaves.push({ from, to: Infinity, record, state, life: this.life });
    this.layers.set(state.layer, leaves);
  }

  /** @param {TraceRecord} record a spawn, a present or a pause, whose number says whether it is paused */
  addPause(record) {
    const paused = record.number === 1;
    if (this.gap && (this.pauses[this.pauses.length - 1]?.from ?? -1) < this.gap.index) {
      this.setPaused(this.gap, record.kind === "pause" ? !paused : paused);
    }
    if (paused !== this.pausedAt(record.index)) {
      this.setPaused(record, paused);
    }
  }

  /** @param {TraceRecord} record @param {boolean} paused */
  setPaused({ index, x }, paused) {
    this.pauses.push({ from: index, x, paused, stood: x - this.clockAt(index, x) });
  }

  /** @param {TraceRecord} record */
  addSpawn(record) {
    if (this.leafAt(record.index)) {
      record.kind = record.behavior.name === this.behaviorName ? "reload" : "become";
    }
    this.addDestroy(record);
    this.addPause(record);
    this.enter(record, record.state, record.index);
  }

  /** @param {TraceRecord} record */
  addDestroy(record) {
    this.endAll(record.index, false);
    this.life = this.restatedFrom = record.index;
    this.gap = undefined;
  }

  /** @param {TraceRecord} record */
  addPresent(record) {
    this.endAll(record.index, true);
    this.addPause(record);
    this.restatedFrom = (this.gap ?? record).index;
    this.addLayer(record);
    this.gap = undefined;
  }

  /** @param {TraceRecord} record which tells where a layer is */
  addLayer(record) {
    const leaf = this.leafAt(record.index, record.state.layer);
    if (leaf?.state !== record.state) {
      this.enter(record, record.state, leaf ? record.index : this.restatedFrom);
    }
  }

  /** @param {TraceRecord} record */
  addMove(record) {
    const { layer } = record.state;
    if (this.gap && !this.leafAt(record.index, layer)) {
      this.enter(record, record.origin, this.gap.index);
    }
    const ending = this.endings.get(layer);
    record.after = ending?.kind === "end" ? ending : undefined;
    this.endings.delete(layer);
    this.waits.end(layer, record, -1);
    this.enter(record, record.state, record.index);
  }

  /** @param {TraceRecord} record */
  addClose(record) {
    this.endings.set(record.state.layer, record);
    this.waits.end(record.state.layer, record, -1);
  }

  /** @param {TraceRecord} record */
  addEnd(record) {
    const ending = this.endings.get(record.state.layer);
    const cause = ending?.kind === "end" ? ending.after : ending;
    record.after = cause?.kind === "close" || record.detail === "failed" ? cause : undefined;
    this.endings.set(record.state.layer, record);
  }

  /**
   * A restated value that a write in the trace has given stays that write's.
   * @param {ValueHistory} history @param {TraceRecord} record of a key or of a join
   */
  addValue(history, record) {
    const last = history.at(record.name, Infinity, this.life);
    if (!record.restated) {
      history.add(record.name, record, record.index);
    } else if (!last || last.record.restated || !last.record.hasValueOf(record)) {
      history.add(record.name, record, Math.max(last?.from ?? 0, this.restatedFrom));
    }
  }

  /** @param {TraceRecord} record */
  addJoin(record) {
    this.restatedFrom = record.restated ? this.restatedFrom : record.index;
    this.addValue(this.joins, record);
  }

  /** @param {TraceRecord} record */
  addReason(record) {
    const explained = this.explained[this.explained.length - 1];
    if (!record.restated) {
      this.reasons.add(record.state.path, record, Math.max(explained?.index ?? 0, this.life));
    } else if (!this.reasons.at(record.state.path, Infinity, this.life)) {
      this.reasons.add(record.state.path, record, this.life);
    }
  }

  /** @param {TraceRecord} record */
  addTask(record) {
    const key = `${record.number}`;
    if (record.kind === "start") {
      this.tasks.begin(key, record, record.restated ? this.restatedFrom : record.index);
    }
    if (record.kind === "stop" || record.outcome === "failed") {
      this.tasks.end(key, record, this.gap?.index ?? -1);
    }
    const ending = this.endings.get(record.state.layer)?.kind;
    if (record.outcome === "failed" && record.detail !== "in a try" && ending !== "close" && ending !== "end") {
      this.endings.set(record.state.layer, record);
    }
  }

  /** @param {TraceRecord} record */
  addMemory(record) {
    const key = `${record.name} ${record.values[1]}`;
    const gap = this.gap?.index ?? -1;
    const first = this.memories.isFirstSince(key, gap);
    if (record.kind === "forget") {
      this.memories.end(key, record, gap);
      return;
    }
    if (first && !record.restated) {
      this.memories.all.push({ from: gap, to: record.index, record, unsure: true });
    }
    this.memories.begin(key, record, record.restated ? this.restatedFrom : record.index);
  }

  /** @param {TraceRecord} record */
  add(record) {
    const news = record.kind === "present" ? !this.leafAt(record.index) : !record.restated;
    ADDER_OF_KIND.get(record.kind)?.(this, record);
    this.behaviorName = record.behavior.name;
    this.problemCount += record.problem ? 1 : 0;
    const goesOn = record.kind === "wait" && record.name === "";
    if (news && !goesOn && record.kind !== "explained" && record.kind !== "reason") {
      this.events.push(record);
    }
  }

  /** @param {number} index */
  forgetBefore(index) {
    const forgotten = this.events.splice(0, countRecordsUpTo(this.events, index - 1));
    this.problemCount -= forgotten.filter((record) => record.problem).length;
    this.explained.splice(0, countRecordsUpTo(this.explained, index - 1));
    this.layers.forEach((leaves) => leaves.splice(0, countUpTo(leaves, index, (leaf) => leaf.to)));
    [this.keys, this.joins, this.reasons, this.renewals].forEach((history) => history.forgetBefore(index));
    [this.tasks, this.memories, this.waits, this.places].forEach((spans) => spans.forgetBefore(index));
    const oldest = this.memories.all.reduce((least, span) => Math.min(least, span.record.index), index);
    this.pauses.splice(0, countUpTo(this.pauses, oldest, (pause) => pause.from) - 1);
  }

  // ---- Asking ----

  /** @param {number} index @returns {LeafSpan | undefined} */
  leafAt(index, layer = "") {
    const leaves = this.layers.get(layer) ?? [];
    const leaf = leaves[countUpTo(leaves, index, (span) => span.from) - 1];
    return leaf && index < leaf.to ? leaf : undefined;
  }

  /**
   * One for each layer, in written order.
   * @param {number} index
   */
  leavesAt(index) {
    const leaves = [...this.layers.keys()].flatMap((layer) => this.leafAt(index, layer) ?? []);
    return leaves.sort((a, b) => a.state.index - b.state.index);
  }

  /** @param {number} index */
  activeAt(index) {
    return this.leavesAt(index).flatMap(({ state }) => (isRoot(state) ? [] : state.chain));
  }

  /**
   * Its behavior then, or the nearest one while it is not there.
   * @param {number} index @returns {TraceBehavior | undefined}
   */
  behaviorAt(index) {
    return this.leaves[Math.max(0, countUpTo(this.leaves, index, (span) => span.from) - 1)]?.record.behavior;
  }

  /** @param {number} index */
  nameAt(index) {
    return `${this.behaviorAt(index)?.name ?? this.behaviorName} ${this.label}`;
  }

  /**
   * The record that has the arguments of one of its tasks.
   * @param {Span} task @param {number} index
   */
  argumentsAt({ record, from }, index) {
    return this.renewals.at(`${record.number}`, index, from)?.record ?? record;
  }

  /** @param {number} index @returns {Pause | undefined} */
  pauseAt(index) {
    return this.pauses[countUpTo(this.pauses, index, (pause) => pause.from) - 1];
  }

  /** @param {number} index */
  pausedAt(index) {
    return this.pauseAt(index)?.paused ?? false;
  }

  /**
   * A count of ticks that stands still while it is paused.
   * @param {number} index @param {number} x
   */
  clockAt(index, x) {
    const pause = this.pauseAt(index);
    return (pause?.paused ? pause.x : x) - (pause?.stood ?? 0);
  }

  /**
   * The latest of its own records that gives the key a value, if the trace has one.
   * @param {string} name @param {number} index
   */
  keyAt(name, index) {
    return this.keys.at(name, index, this.leafAt(index)?.life ?? 0);
  }

  /**
   * The join that put it into its instance of the key's group. A global has none.
   * @param {string} key @param {number} index
   */
  joinAt(key, index) {
    return this.joins.at(key.split(".")[0], index, this.leafAt(index)?.life ?? 0)?.record;
  }

  /**
   * When its reasons were recorded in that tick: the last time up to the record, or else the first after it.
   * @param {number} index @param {number} x
   */
  explainedAt(index, x) {
    const passed = countRecordsUpTo(this.explained, index);
    return [this.explained[passed - 1], this.explained[passed]].find((record) => record?.x === x);
  }

  /**
   * npc_explain's lines, if the trace has them.
   * @param {string} path @param {TraceRecord} explained
   */
  reasonsAt(path, { index }) {
    return this.reasons.at(path, index, this.leafAt(index)?.life ?? 0)?.record.detail;
  }
}

/** @type {Map<string, (agent: TraceAgent, record: TraceRecord) => unknown>} */
const ADDER_OF_KIND = new Map([
  ["spawn", (agent, record) => agent.addSpawn(record)],
  ["present", (agent, record) => agent.addPresent(record)],
  ["destroy", (agent, record) => agent.addDestroy(record)],
  ["pause", (agent, record) => agent.addPause(record)],
  ["move", (agent, record) => agent.addMove(record)],
  ["close", (agent, record) => agent.addClose(record)],
  ["caught", (agent, record) => agent.endings.delete(record.state.layer)],
  ["layer", (agent, record) => agent.addLayer(record)],
  ["join", (agent, record) => agent.addJoin(record)],
  ["wait", (agent, record) => agent.waits.set(record.state.layer, record, record.name !== "")],
  ["place", (agent, record) => agent.places.set(record.state.path, record, record.detail === "kept")],
  ["end", (agent, record) => agent.addEnd(record)],
  ["start", (agent, record) => agent.addTask(record)],
  ["stop", (agent, record) => agent.addTask(record)],
  ["arguments", (agent, record) => agent.renewals.add(`${record.number}`, record, record.index)],
  ["key", (agent, record) => agent.addValue(agent.keys, record)],
  ["remember", (agent, record) => agent.addMemory(record)],
  ["forget", (agent, record) => agent.addMemory(record)],
  ["explained", (agent, record) => void agent.explained.push(record)],
  ["reason", (agent, record) => agent.addReason(record)],
]);
