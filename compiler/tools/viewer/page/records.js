// The records of a trace, and the behaviors that they are about. The files of this folder run as one script.
"use strict";

/**
 * What page_data.c writes. Names and values are indices into `strings`. A record is
 * [kind, agent's label, behavior, tick, milliseconds, restated, status, state, from, number, line,
 *  name, detail, source, file, then a name and a value for each value], with -1 for none.
 * The detail of a join or of a shared key's write is the instance.
 * A stop is [line, the state whose entry passes it].
 * Behaviors are numbered through all the pieces of a live trace, and each piece brings the new ones.
 * @typedef {{name: number, text: number, stops: number[][]}} FileData
 * @typedef {{name: number, keys: number[], ownKeys: number, states: number[][], note: number, files: FileData[],
 *   conditions: number[][]}} BehaviorData
 * @typedef {{records: number[][], strings: string[], behaviors: BehaviorData[], lastTick: number, title: string,
 *   banner: string, atEnd?: boolean, live?: boolean, ticket?: number, restart?: boolean, more?: boolean}} TraceData
 */

/**
 * A place is "guard.npc:17". A state's `chain` runs from its root down to itself, and the main `layer` is "". Its
 * `entry` has the places that entering it passes. A file's `stops` are the rising numbers of the lines where a
 * breakpoint can stand.
 * @typedef {{index: number, name: string, path: string, source: string, place: string, layer: string,
 *   chain: TraceState[], entry: string[]}} TraceState
 * @typedef {{name: string, lines: string[], stops: number[]}} SourceFile
 * @typedef {{name: string, keys: string[], ownKeys: number, states: TraceState[], files: SourceFile[], note: string,
 *   conditions: Map<string, {value: string, place: string}>}} TraceBehavior the keys after its own are shared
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

/** @param {TraceRecord[]} records @param {number} index */
function countRecordsUpTo(records, index) {
  return countUpTo(records, index, (record) => record.index);
}

/**
 * In place of a leaf, it stands for none.
 * @param {TraceState} state
 */
function isRoot(state) {
  return state.chain.length === 1;
}

/** @param {TraceState} leaf */
function leafName(leaf) {
  return isRoot(leaf) ? `${leaf.name} (no leaf)` : leaf.name;
}

/** @param {BehaviorData} data @param {string[]} strings @returns {TraceBehavior} */
function readBehavior(data, strings) {
  /** @type {TraceState[]} */
  const states = [];
  data.states.forEach(([parent, pathString, source, file, line], index) => {
    const path = index === 0 ? strings[data.name] : strings[pathString];
    const name = path.slice(path.lastIndexOf(".") + 1);
    const place = placeOf(strings[file], line);
    const layer = states[parent]?.layer ?? strings[pathString];
    /** @type {TraceState} */
    const state = { index, name, path, source: strings[source], place, layer, chain: [], entry: [] };
    // The bound only matters for a trace that no runtime wrote.
    state.chain = [...(states[parent]?.chain.slice(0, 64) ?? []), state];
    states.push(state);
  });
  const files = data.files.map(({ name, text, stops }) => ({
    name: strings[name],
    lines: strings[text].replace(/\n$/, "").split("\n"),
    stops: stops.map(([line]) => line).sort((a, b) => a - b),
  }));
  for (const { name, stops } of data.files) {
    stops.forEach(([line, state]) => states[state]?.entry.push(placeOf(strings[name], line)));
  }
  const keys = data.keys.map((key) => strings[key]);
  const conditions = new Map();
  for (const [name, value, file, line] of data.conditions) {
    conditions.set(strings[name], { value: strings[value].replace(/\n\s*/g, " "), place: placeOf(strings[file], line) });
  }
  return { name: strings[data.name], keys, ownKeys: data.ownKeys, states, files, note: strings[data.note], conditions };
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
    /** How many checkpoints, new traces and gaps have come before it. */
    this.breaks = 0;
    this.kind = strings[row[0]];
    /** Its agent's, or "". */
    this.label = strings[row[1]] ?? "";
    this.behavior = behaviors[row[2]];
    this.tick = row[3];
    this.milliseconds = row[4];
    this.restated = row[5] === 1;
    this.outcome = ["", "succeeded", "failed"][row[6]];
    this.state = this.behavior?.states[row[7]];
    this.origin = this.behavior?.states[row[8]];
    this.number = row[9];
    this.name = strings[row[11]];
    this.detail = strings[row[12]];
    this.source = strings[row[13]];
    this.place = placeOf(strings[row[14]], row[10]);
    /** Names and values in turn. */
    this.values = row.slice(15).map((string) => strings[string]);
    const rollsBack = this.kind === "start" && this.outcome === "failed" && this.detail !== "in a try";
    this.problem = rollsBack ? "rollback" : (PROBLEM_OF_KIND.get(this.kind) ?? "");
    /** @type {TraceRecord | undefined} Of a move, the `end` before it; of an end, its `close` or failed task. */
    this.after = undefined;
  }

  /** What ended the state, for an `end`. */
  get ending() {
    const by = this.after?.kind === "close" ? `\`${this.after.source}\`` : this.after?.name;
    return `${this.state.name} ended (${this.detail})${by ? ` by ${by}` : ""}`;
  }

  /** Why a move was made, beyond its source text. */
  get cause() {
    if (this.kind === "move" && (isRoot(this.state) || isRoot(this.origin))) {
      return isRoot(this.state) ? "the layer's `when` no longer holds" : "the layer can begin";
    }
    if (this.name !== "") {
      return this.after ? `${this.name}, after ${this.after.ending}` : this.name;
    }
    return this.after ? `${this.after.ending}, so its parent chose again` : "chosen after a state ended";
  }

  /**
   * Its own place, or else that of what led to it.
   * @returns {string}
   */
  get nearestPlace() {
    return this.place || this.after?.nearestPlace || this.state?.place || "";
  }

  /** The states that a move or a spawn enters. */
  get entered() {
    const chain = this.kind === "move" || this.kind === "spawn" ? this.state.chain : [];
    const kept = this.origin && !isRoot(this.origin) ? this.origin.chain : [];
    return chain.length > 1 ? chain.filter((state) => state === this.state || !kept.includes(state)) : [];
  }

  /** @param {TraceRecord} other of the same key or group */
  hasValueOf(other) {
    return this.kind === "join" ? this.detail === other.detail : this.values[1] === other.values[1];
  }

  /** Who wrote a shared key. */
  get writer() {
    return this.label === "" ? "the game" : `${this.behavior.name} ${this.label}`;
  }

  /** The instance of a join. */
  get instance() {
    return this.detail === "0" ? "alone" : `instance ${this.detail}`;
  }

  /** @param {number} skipped how many values to leave out */
  payload(skipped = 0) {
    const parts = [];
    for (let i = skipped * 2; i < this.values.length; i += 2) {
      parts.push(`${this.values[i]}: ${this.values[i + 1]}`);
    }
    return parts.join(", ");
  }

  /** A signal with its payload, a task or an action with its arguments, or a wait with what is left of it. */
  get call() {
    if (this.kind === "wait" || this.kind === "place") {
      return [this.name, this.values[1]].filter(Boolean).join(" ");
    }
    return this.values.length > 0 ? `${this.name}(${this.payload()})` : this.name;
  }

  get summary() {
    switch (this.kind) {
      case "spawn":
      case "reload":
      case "become":
      case "present":
        return `${this.behavior.name} in ${this.state.path}`;
      case "pause":
        return this.number === 1 ? "paused" : "resumed";
      case "move":
        return `${leafName(this.origin)} → ${leafName(this.state)} · ${this.source || this.cause}`;
      case "close":
      case "end":
        return `${this.state.name} ${this.detail}${this.source && " · "}${this.source}`;
      case "start":
      case "stop":
        return [this.call, this.detail, this.outcome].filter(Boolean).join(" · ");
      case "key":
        return `${this.name} = ${this.values[1]}${this.place === "" ? " · by the game" : ""}`;
      case "shared":
        return `${this.name} = ${this.values[1]} · by ${this.writer}`;
      case "join":
        return `${this.name} · ${this.instance}`;
      case "lap":
        return [this.state.name, this.payload()].filter(Boolean).join(" · ");
      case "caught":
        return `a failure in ${this.state.name}`;
      case "place":
        return `${this.state.name} · ${this.detail} · ${this.call}`;
      case "changed":
        return `${this.name} · was ${this.values[1]}`;
      case "fault":
        return `${this.name || this.behavior.name}: ${this.detail}`;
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
        return this.call;
    }
  }
}
