// What lasts from one record to another: tasks, waits, places and memories as spans, keys and reasons as values.
/// <reference path="records.js" />

/**
 * From one record's index up to another's. It is `unsure` when overwritten records would have to tell.
 * @typedef {{from: number, to: number, record: TraceRecord, end?: TraceRecord, unsure?: boolean}} Span
 */

/** Spans of which several can be open at once, each under its own key. */
class SpanSet {
  constructor() {
    /** @type {Span[]} */
    this.all = [];
    /** @type {Map<string, Span>} */
    this.open = new Map();
    /** @type {Map<string, Span>} Those that the next restated records may take up again. */
    this.suspended = new Map();
    /** @type {Set<string>} The keys that have come up since the latest overwritten records. */
    this.sinceGap = new Set();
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

  /** @param {string} key @param {TraceRecord} record @param {boolean} open from that record on */
  set(key, record, open) {
    if (open) {
      this.begin(key, record, record.index);
    } else {
      this.end(key, record, -1);
    }
  }

  /**
   * Whether the key comes up for the first time since a gap.
   * @param {string} key @param {number} gap its index, or -1
   */
  isFirstSince(key, gap) {
    return gap >= 0 && !this.sinceGap.has(key) && Boolean(this.sinceGap.add(key));
  }

  /** @param {number} index @param {boolean} resumable */
  endAll(index, resumable) {
    this.open.forEach((span) => (span.to = index));
    this.suspended = resumable ? this.open : new Map();
    this.open = new Map();
    this.sinceGap.clear();
  }

  /** @param {number} index */
  at(index) {
    return this.all.filter((span) => span.from <= index && index < span.to);
  }

  /** @param {number} index */
  forgetBefore(index) {
    this.all = this.all.filter((span) => span.to > index);
  }
}

/** The records that gave things their values, by the things' names. */
class ValueHistory {
  constructor() {
    /** @type {Map<string, {from: number, record: TraceRecord}[]>} */
    this.writes = new Map();
  }

  /** @param {string} name @param {TraceRecord} record @param {number} from */
  add(name, record, from) {
    const writes = this.writes.get(name) ?? [];
    writes.push({ from, record });
    this.writes.set(name, writes);
  }

  /** @param {string} name @param {number} index @param {number} since what is older is not known to hold */
  at(name, index, since) {
    const writes = this.writes.get(name) ?? [];
    const write = writes[countUpTo(writes, index, (each) => each.from) - 1];
    return write && write.from >= since ? write : undefined;
  }

  /** @param {number} index */
  forgetBefore(index) {
    this.writes.forEach((writes) => writes.splice(0, countUpTo(writes, index, (each) => each.from) - 1));
  }
}
