// Where the view is held: at a state's path, or at a place.
/// <reference path="records.js" />

class Breakpoints {
  constructor() {
    /** @type {Set<string>} */
    this.all = new Set();
  }

  /** @param {string} at */
  toggle(at) {
    if (!this.all.delete(at)) {
      this.all.add(at);
    }
  }

  /**
   * A line that no record can be about gives its breakpoint to the nearest one above it that can.
   * @param {SourceFile} file @param {number} line
   */
  toggleLine({ name, stops }, line) {
    const stop = stops[Math.max(0, countUpTo(stops, line, (each) => each) - 1)] ?? line;
    this.toggle(placeOf(name, this.all.has(placeOf(name, line)) ? line : stop));
  }

  /**
   * A task's line is passed when it starts, and a state's when it is entered.
   * @param {TraceRecord} record
   */
  holdsAt(record) {
    const entered = record.entered.some((state) => this.all.has(state.path) || this.all.has(state.place));
    return entered || (record.kind !== "stop" && record.kind !== "place" && this.all.has(record.place));
  }

  /** @param {TraceRecord[]} events @param {number} index */
  firstAfter(events, index) {
    const later = this.all.size > 0 ? events.slice(countRecordsUpTo(events, index)) : [];
    return later.find((record) => this.holdsAt(record));
  }
}
