// From the records of a trace to each agent's history. The files of this folder run as one script.
"use strict";

/**
 * What viewer.c writes. Names and values are indices into `strings`. A record is
 * [kind, agent, behavior, tick, milliseconds, restated, status, state, from, number, line,
 *  name, detail, source, file, then a name and a value for each value], with -1 for none.
 * @typedef {{records: number[][], strings: string[], agents: string[], title: string, banner: string, atEnd: boolean,
 *   lastTick: number, behaviors: {name: number, keys: number[], states: number[][]}[]}} TraceData
 */

/**
 * A state's `line` runs from the root down to itself.
 * @typedef {{index: number, name: string, path: string, source: string, place: string, line: TraceState[]}} TraceState
 */
/** @typedef {{name: string, keys: string[], states: TraceState[]}} TraceBehavior */

/**
 * Something that lasts from one record up to another. A leaf's `life` is the record since which keys are known.
 * @typedef {{from: number, to: number, record: TraceRecord, end?: TraceRecord}} Span
 * @typedef {Span & {state: TraceState, life: number}} LeafSpan
 */

/** @param {string} file @param {number} line */
function placeOf(file, line) {
  return line === 0 ? "" : file === "" ? `line ${line}` : `${file}:${line}`;
}

/**
 * How many leading items have a key of at most `limit`.
 * @template T @param {T[]} items @param {number} limit @param {(item: T) => number} key
 */
function countUpTo(items, limit, key) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (key(items[middle]) <= limit) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

const PROBLEM_OF_KIND = new Map([
  ["fault", "fault"],
  ["dropped", "dropped"],
  ["left_over", "budget"],
  ["budget_spent", "budget"],
  ["loaded", "rewind"],
  ["overwritten", "gap"],
]);

class TraceRecord {
  /** @param {number[]} row @param {number} index @param {string[]} strings @param {TraceBehavior[]} behaviors */
  constructor(row, index, strings, behaviors) {
    this.index = index;
    /** Its place on the timeline: like the tick, but it never goes back. */
    this.x = 0;
    this.kind = strings[row[0]];
    this.behavior = behaviors[row[2]];
    this.tick = row[3];
    this.milliseconds = row[4];
    this.restated = row[5] === 1;
    this.outcome = ["", "succeeded", "failed"][row[6]];
    this.state = this.behavior?.states[row[7]];
    this.origin = this.behavior?.states[row[8]];
    this.number = row[9];
    this.line = row[10];
    this.name = strings[row[11]];
    this.detail = strings[row[12]];
    this.source = strings[row[13]];
    this.file = strings[row[14]];
    /** Names and values in turn. */
    this.values = row.slice(15).map((string) => strings[string]);
    const rolledBack = this.detail === "startup_rollback" || (this.kind === "start" && this.outcome === "failed");
    this.problem = rolledBack ? "rollback" : (PROBLEM_OF_KIND.get(this.kind) ?? "");
  }

  get place() {
    return placeOf(this.file, this.line);
  }

  /** Why a move was made, beyond its source text. */
  get cause() {
    return this.name === "" ? "chosen after a state ended" : this.name;
  }

  /** @param {number} skipped how many values to leave out */
  payload(skipped = 0) {
    const parts = [];
    for (let i = skipped * 2; i < this.values.length; i += 2) {
      parts.push(`${this.values[i]}: ${this.values[i + 1]}`);
    }
    return parts.join(", ");
  }

  get summary() {
    switch (this.kind) {
      case "spawn":
      case "present":
        return `${this.behavior.name} in ${this.state.path}`;
      case "pause":
        return this.number === 1 ? "paused" : "resumed";
      case "move":
        return `${this.origin.name} → ${this.state.name} · ${this.source || this.cause}`;
      case "close":
      case "end":
        return `${this.state.name} ${this.detail}${this.source && " · "}${this.source}`;
      case "start":
      case "stop":
        return [this.name, this.detail, this.outcome].filter(Boolean).join(" · ");
      case "key":
        return `${this.name} = ${this.values[1]}${this.line === 0 ? " · by the game" : ""}`;
      case "fault":
        return `${this.name}: ${this.detail}`;
      case "left_over":
        return `transition budget spent · ${this.source || this.cause}`;
      case "budget_spent":
        return `the step's budget of thinks (${this.number}) is spent`;
      case "loaded":
        return `a checkpoint puts the world at tick ${this.tick}`;
      case "begin":
        return "the trace begins";
      case "overwritten":
        return `${this.number.toLocaleString("en")} records are missing`;
      default:
        return this.values.length > 0 ? `${this.name}(${this.payload()})` : this.name;
    }
  }
}

/** Spans of which several can be open at once, each under its own key. */
class SpanSet {
  constructor() {
    /** @type {Span[]} */
    this.all = [];
    /** @type {Map<string, Span>} */
    this.open = new Map();
    /** @type {Map<string, Span>} Those that the next restated records may take up again. */
    this.suspended = new Map();
  }

  /** @param {string} key @param {TraceRecord} record @param {number} from */
  begin(key, record, from) {
    this.end(key, record, -1);
    const span = record.restated ? this.suspended.get(key) : undefined;
    if (span) {
      span.to = Infinity;
    } else {
      this.all.push({ from, to: Infinity, record });
    }
    this.open.set(key, span ?? this.all[this.all.length - 1]);
  }

  /** @param {string} key @param {TraceRecord} record @param {number} from where it began if that was not seen, or -1 */
  end(key, record, from) {
    const span = this.open.get(key);
    if (span) {
      span.to = record.index;
      span.end = record;
      this.open.delete(key);
    } else if (from >= 0) {
      this.all.push({ from, to: record.index, record, end: record });
    }
  }

  /** @param {number} index @param {boolean} resumable */
  endAll(index, resumable) {
    this.open.forEach((span) => (span.to = index));
    this.suspended = resumable ? this.open : new Map();
    this.open = new Map();
  }

  /** @param {number} index */
  at(index) {
    return this.all.filter((span) => span.from <= index && index < span.to);
  }
}

class TraceAgent {
  /** @param {string} label */
  constructor(label) {
    this.label = label;
    this.behaviorName = "";
    this.problemCount = 0;
    /** @type {TraceRecord[]} Without the restated ones. */
    this.events = [];
    /** @type {LeafSpan[]} */
    this.leaves = [];
    /** @type {Map<string, {from: number, record: TraceRecord}[]>} */
    this.keys = new Map();
    this.tasks = new SpanSet();
    this.memories = new SpanSet();

    this.breaksSeen = 0;
    this.life = 0;
    /** The record that the restated ones count from. */
    this.restatedFrom = 0;
    /** After overwritten records, what is learnt later has held since this one; otherwise -1. */
    this.gap = -1;
  }

  /** @param {number} index @param {boolean} resumable */
  endAll(index, resumable) {
    const leaf = this.leafAt(index);
    if (leaf && !resumable) {
      leaf.to = index;
    }
    this.tasks.endAll(index, resumable);
    this.memories.endAll(index, resumable);
  }

  /**
   * A checkpoint, a new trace or a gap ends all that was known.
   * @param {TraceRecord[]} breaks
   */
  passBreaks(breaks) {
    if (this.breaksSeen < breaks.length) {
      const last = breaks[breaks.length - 1];
      this.endAll(breaks[this.breaksSeen].index, false);
      this.breaksSeen = breaks.length;
      this.life = this.restatedFrom = last.index;
      this.gap = last.kind === "overwritten" ? last.index : -1;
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

  /** @param {TraceRecord} record */
  addPresent(record) {
    const leaf = this.leafAt(record.index);
    this.endAll(record.index, true);
    this.restatedFrom = this.gap >= 0 ? this.gap : record.index;
    if (leaf?.state !== record.state) {
      this.enter(record, record.state, leaf ? record.index : this.restatedFrom);
    }
    this.gap = -1;
    return !leaf;
  }

  /** @param {TraceRecord} record */
  addKey(record) {
    const writes = this.keys.get(record.name) ?? [];
    const last = writes[writes.length - 1];
    this.keys.set(record.name, writes);
    if (!record.restated) {
      writes.push({ from: record.index, record });
    } else if (!last || last.from < this.life) {
      writes.push({ from: this.restatedFrom, record });
    } else if (last.record.values[1] !== record.values[1]) {
      writes.push({ from: Math.max(last.from, this.restatedFrom), record });
    }
  }

  /** @param {TraceRecord} record */
  add(record) {
    const from = record.restated ? this.restatedFrom : record.index;
    let shown = !record.restated;
    if (record.kind === "spawn" || record.kind === "destroy") {
      this.endAll(record.index, false);
      this.life = this.restatedFrom = record.index;
      this.gap = -1;
    }
    switch (record.kind) {
      case "present":
        shown = this.addPresent(record);
        break;
      case "move":
        if (this.gap >= 0 && !this.leafAt(record.index)) {
          this.enter(record, record.origin, this.gap);
        }
        this.enter(record, record.state, record.index);
        break;
      case "spawn":
        this.enter(record, record.state, record.index);
        break;
      case "key":
        this.addKey(record);
        break;
      case "start":
        this.tasks.begin(`${record.number}`, record, from);
        if (record.outcome === "failed") {
          this.tasks.end(`${record.number}`, record, -1);
        }
        break;
      case "stop":
        this.tasks.end(`${record.number}`, record, this.gap);
        break;
      case "remember":
        this.memories.begin(`${record.name} ${record.values[1]}`, record, from);
        break;
      case "forget":
        this.memories.end(`${record.name} ${record.values[1]}`, record, this.gap);
        break;
    }
    this.behaviorName = record.behavior.name;
    this.problemCount += record.problem ? 1 : 0;
    if (shown) {
      this.events.push(record);
    }
  }

  /** @param {number} index @returns {LeafSpan | undefined} */
  leafAt(index) {
    const leaf = this.leaves[countUpTo(this.leaves, index, (span) => span.from) - 1];
    return leaf && index < leaf.to ? leaf : undefined;
  }

  /**
   * The record that gave the key its value, if the trace has it.
   * @param {string} name @param {number} index
   */
  keyAt(name, index) {
    const writes = this.keys.get(name) ?? [];
    const write = writes[countUpTo(writes, index, (each) => each.from) - 1];
    return write && write.from >= (this.leafAt(index)?.life ?? 0) ? write.record : undefined;
  }
}

/** @param {TraceData["behaviors"][0]} data @param {string[]} strings @returns {TraceBehavior} */
function readBehavior(data, strings) {
  /** @type {TraceState[]} */
  const states = [];
  data.states.forEach(([parent, pathString, source, file, line], index) => {
    const path = index === 0 ? strings[data.name] : strings[pathString];
    const name = path.slice(path.lastIndexOf(".") + 1);
    /** @type {TraceState} */
    const state = { index, name, path, source: strings[source], place: placeOf(strings[file], line), line: [] };
    // The bound only matters for a trace that no runtime wrote.
    state.line = [...(states[parent]?.line.slice(0, 64) ?? []), state];
    states.push(state);
  });
  return { name: strings[data.name], keys: data.keys.map((key) => strings[key]), states };
}

class Trace {
  /** @param {TraceData} data */
  constructor(data) {
    const behaviors = data.behaviors.map((behavior) => readBehavior(behavior, data.strings));
    this.records = data.records.map((row, index) => new TraceRecord(row, index, data.strings, behaviors));
    this.agents = data.agents.map((label) => new TraceAgent(label));
    /** @type {TraceRecord[]} */
    this.worldEvents = [];
    /** @type {TraceRecord[]} */
    const breaks = [];
    let shift = 0;
    let lastX = 0;
    for (const record of this.records) {
      if (record.kind === "loaded" || record.tick + shift < lastX) {
        shift = lastX + 1 - record.tick;
      }
      lastX = record.x = record.tick + shift;
      const agent = this.agents[data.records[record.index][1]];
      if (agent) {
        agent.passBreaks(breaks);
        agent.add(record);
        continue;
      }
      this.worldEvents.push(record);
      if (record.kind !== "budget_spent") {
        breaks.push(record);
      }
    }
    this.agents.forEach((agent) => agent.passBreaks(breaks));
    this.firstX = this.records[0]?.x ?? 0;
    this.lastX = Math.max(lastX, data.lastTick + shift);
  }

  /**
   * The last record at or before a place on the timeline.
   * @param {number} x
   */
  indexAt(x) {
    return countUpTo(this.records, x, (record) => record.x) - 1;
  }

  /** @param {number} x */
  tickAt(x) {
    const record = this.records[Math.max(0, this.indexAt(x))];
    return record ? record.tick + (x - record.x) : 0;
  }

  /** @param {number} index */
  xOf(index) {
    return this.records[index]?.x ?? this.lastX + 1;
  }

  /**
   * The agent's events and the world's, in order.
   * @param {TraceAgent} agent
   */
  eventsOf(agent) {
    return agent.events.concat(this.worldEvents).sort((a, b) => a.index - b.index);
  }
}
