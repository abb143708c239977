// A whole trace, which grows at its end and may forget its start.
/// <reference path="shared.js" />

/**
 * From `x` on the timeline, ticks count on from `tick`. A checkpoint or a new world begins another pass.
 * @typedef {{x: number, tick: number}} Pass
 */

class Trace {
  constructor() {
    /** @type {TraceRecord[]} */
    this.records = [];
    /** The index of the first of them. */
    this.forgotten = 0;
    /** @type {TraceBehavior[]} */
    this.behaviors = [];
    /** @type {Map<string, TraceAgent>} */
    this.agentsByKey = new Map();
    /** @type {TraceAgent[]} */
    this.agents = [];
    /** @type {TraceRecord[]} */
    this.worldEvents = [];
    /** @type {TraceRecord[]} Those of the world's events that end all that was known; at least the latest. */
    this.breaks = [];
    /** @type {Pass[]} */
    this.passes = [];
    this.shared = new SharedKeys();
    this.breakCount = 0;
    this.worlds = 0;
    this.overwritten = 0;
    this.firstX = 0;
    this.lastX = 0;
  }

  /** @param {TraceData} data */
  append(data) {
    data.behaviors.forEach((behavior) => this.behaviors.push(readBehavior(behavior, data.strings)));
    for (const row of data.records) {
      const record = new TraceRecord(row, this.lastIndex + 1, data.strings, this.behaviors);
      this.place(record);
      this.records.push(record);
      record.breaks = this.breakCount;
      if (record.kind === "shared") {
        this.shared.add(record);
      } else if (record.label === "") {
        this.addWorldEvent(record);
      } else {
        const agent = this.agentOf(record.label);
        agent.passBreaks(this.breaks);
        agent.add(record);
      }
    }
    this.agents = [...this.agentsByKey.values()];
    this.agents.forEach((agent) => agent.passBreaks(this.breaks));
    this.breaks = this.breaks.slice(-1);
    this.firstX = this.records[0]?.x ?? 0;
    this.reach(data.lastTick);
  }

  /** @param {number} tick of the last pass, which the world has come to */
  reach(tick) {
    const pass = this.passes[this.passes.length - 1];
    this.lastX = pass ? Math.max(this.lastX, pass.x + tick - pass.tick) : 0;
  }

  /** @param {TraceRecord} record */
  place(record) {
    if (this.passes.length === 0) {
      this.passes.push({ x: record.tick, tick: record.tick });
    } else if (record.kind === "loaded" || record.kind === "begin") {
      this.reach(record.number);
    }
    if (record.kind === "loaded" || record.tick < this.tickAt(this.lastX)) {
      this.passes.push({ x: this.lastX + 1, tick: record.tick });
    }
    this.reach(record.tick);
    record.x = this.lastX;
  }

  /** @param {TraceRecord} record */
  addWorldEvent(record) {
    this.worldEvents.push(record);
    this.worlds += record.kind === "begin" ? 1 : 0;
    this.overwritten += record.kind === "overwritten" ? record.number : 0;
    if (record.kind !== "budget_spent") {
      this.breaks.push(record);
      this.breakCount++;
    }
  }

  /** @param {string} label an entity, which is one agent in every world, or a handle, which is not */
  agentOf(label) {
    const key = label.startsWith("#") ? `${this.worlds}${label}` : label;
    const agent = this.agentsByKey.get(key) ?? new TraceAgent(label);
    this.agentsByKey.set(key, agent);
    return agent;
  }

  /** @param {number} index of the first record to keep */
  forgetBefore(index) {
    this.records.splice(0, index - this.forgotten);
    this.forgotten = index;
    this.firstX = this.records[0].x;
    this.worldEvents.splice(0, countRecordsUpTo(this.worldEvents, index - 1));
    this.shared.forgetBefore(index);
    this.passes.splice(0, countUpTo(this.passes, this.firstX, (pass) => pass.x) - 1);
    this.agentsByKey.forEach((agent, key) => {
      agent.forgetBefore(index);
      if (agent.leaves.length === 0 && agent.events.length === 0) {
        this.agentsByKey.delete(key);
      }
    });
    this.agents = [...this.agentsByKey.values()];
  }

  get lastIndex() {
    return this.forgotten + this.records.length - 1;
  }

  /** @param {number} index @returns {TraceRecord | undefined} */
  recordAt(index) {
    return this.records[index - this.forgotten];
  }

  /**
   * The last record at or before a place on the timeline.
   * @param {number} x
   */
  indexAt(x) {
    return this.forgotten + countUpTo(this.records, x, (record) => record.x) - 1;
  }

  /** @param {number} index */
  xOf(index) {
    return this.recordAt(Math.max(index, this.forgotten))?.x ?? this.lastX + 1;
  }

  /** @param {number} x */
  tickAt(x) {
    const pass = this.passes[Math.max(0, countUpTo(this.passes, x, (each) => each.x) - 1)];
    return pass ? pass.tick + x - pass.x : 0;
  }

  /**
   * Each place on the timeline that has this tick.
   * @param {number} tick
   */
  timesOf(tick) {
    return this.passes.flatMap((pass, i) => {
      const x = pass.x + tick - pass.tick;
      return x >= Math.max(pass.x, this.firstX) && x < (this.passes[i + 1]?.x ?? this.lastX + 1) ? [x] : [];
    });
  }

  /**
   * The agent's events, the writes to the keys that it shares, and the world's events, in order.
   * @param {TraceAgent} agent
   */
  eventsOf(agent) {
    return agent.events.concat(this.shared.seenBy(agent), this.worldEvents).sort((a, b) => a.index - b.index);
  }
}
