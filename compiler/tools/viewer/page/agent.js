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
    /** @type {TraceRecord[]} Without the restated ones and the reasons. */
    this.events = [];
    /** @type {LeafSpan[]} */
    this.leaves = [];
    /** @type {Pause[]} */
    this.pauses = [];
    /** @type {TraceRecord[]} When its reasons were recorded. */
    this.explained = [];
    this.keys = new ValueHistory();
    this.reasons = new ValueHistory();
    this.tasks = new SpanSet();
    this.memories = new SpanSet();

    /** The latest break that it has passed. */
    this.lastBreak = -1;
    this.life = 0;
    /** The record that the restated ones count from. */
    this.restatedFrom = 0;
    /** @type {TraceRecord | undefined} After overwritten records, what is learnt later has held since this one. */
    this.gap = undefined;
    /** @type {TraceRecord | undefined} The close, failed task or end that its next move may follow. */
    this.ending = undefined;
  }

  // ---- Building ----

  /** @param {number} index @param {boolean} resumable */
  endAll(index, resumable) {
    const leaf = this.leafAt(index);
    if (leaf && !resumable) {
      leaf.to = index;
      this.ending = undefined;
    }
    this.tasks.endAll(index, resumable);
    this.memories.endAll(index, resumable);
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
    const leaf = this.leafAt(from);
    if (leaf) {
      leaf.to = from;
    }
    this.leaves.push({ from, to: Infinity, record, state, life: this.life });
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
    record.kind = this.leafAt(record.index) ? "reload" : record.kind;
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
    const leaf = this.leafAt(record.index);
    this.endAll(record.index, true);
    this.addPause(record);
    this.restatedFrom = (this.gap ?? record).index;
    if (leaf?.state !== record.state) {
      this.enter(record, record.state, leaf ? record.index : this.restatedFrom);
    }
    this.gap = undefined;
  }

  /** @param {TraceRecord} record */
  addMove(record) {
    if (this.gap && !this.leafAt(record.index)) {
      this.enter(record, record.origin, this.gap.index);
    }
    record.after = this.ending?.kind === "end" ? this.ending : undefined;
    this.ending = undefined;
    this.enter(record, record.state, record.index);
  }

  /** @param {TraceRecord} record */
  addEnd(record) {
    const cause = this.ending?.kind === "end" ? this.ending.after : this.ending;
    record.after = cause?.kind === "close" || record.detail === "failed" ? cause : undefined;
    this.ending = record;
  }

  /** @param {TraceRecord} record */
  addKey(record) {
    const last = this.keys.at(record.name, Infinity, this.life);
    if (!record.restated) {
      this.keys.add(record.name, record, record.index);
    } else if (last?.record.values[1] !== record.values[1]) {
      this.keys.add(record.name, record, Math.max(last?.from ?? 0, this.restatedFrom));
    }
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
    if (record.outcome === "failed" && this.ending?.kind !== "close" && this.ending?.kind !== "end") {
      this.ending = record;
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
    if (news && record.kind !== "explained" && record.kind !== "reason") {
      this.events.push(record);
    }
  }

  /** @param {number} index */
  forgetBefore(index) {
    const forgotten = this.events.splice(0, countRecordsUpTo(this.events, index - 1));
    this.problemCount -= forgotten.filter((record) => record.problem).length;
    this.explained.splice(0, countRecordsUpTo(this.explained, index - 1));
    this.leaves = this.leaves.filter((leaf) => leaf.to > index);
    [this.keys, this.reasons, this.tasks, this.memories].forEach((part) => part.forgetBefore(index));
    const oldest = this.memories.all.reduce((least, span) => Math.min(least, span.record.index), index);
    this.pauses.splice(0, countUpTo(this.pauses, oldest, (pause) => pause.from) - 1);
  }

  // ---- Asking ----

  /** @param {number} index @returns {LeafSpan | undefined} */
  leafAt(index) {
    const leaf = this.leaves[countUpTo(this.leaves, index, (span) => span.from) - 1];
    return leaf && index < leaf.to ? leaf : undefined;
  }

  /**
   * Its behavior then, or the nearest one while it is not there.
   * @param {number} index @returns {TraceBehavior | undefined}
   */
  behaviorAt(index) {
    return this.leaves[Math.max(0, countUpTo(this.leaves, index, (span) => span.from) - 1)]?.record.behavior;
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
   * The record that gave the key its value, if the trace has it.
   * @param {string} name @param {number} index
   */
  keyAt(name, index) {
    return this.keys.at(name, index, this.leafAt(index)?.life ?? 0)?.record;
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
  ["close", (agent, record) => void (agent.ending = record)],
  ["end", (agent, record) => agent.addEnd(record)],
  ["start", (agent, record) => agent.addTask(record)],
  ["stop", (agent, record) => agent.addTask(record)],
  ["key", (agent, record) => agent.addKey(record)],
  ["remember", (agent, record) => agent.addMemory(record)],
  ["forget", (agent, record) => agent.addMemory(record)],
  ["explained", (agent, record) => void agent.explained.push(record)],
  ["reason", (agent, record) => agent.addReason(record)],
]);
