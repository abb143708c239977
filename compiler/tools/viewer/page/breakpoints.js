// Where the view is held: at a state's path, or at a place.
/// <reference path="agent.js" />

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
   * A line that no record can be about gives its breakpoint to the next one that can, or else to the last.
   * @param {SourceFile} file @param {number} line
   */
  toggleLine({ name, stops }, line) {
    const stop = stops.find((each) => each >= line) ?? stops[stops.length - 1] ?? line;
    this.toggle(placeOf(name, this.all.has(placeOf(name, line)) ? line : stop));
  }

  /**
   * A task's line is passed when it starts, and a state's when it is entered.
   * @param {TraceRecord} record
   */
  holdsAt(record) {
    const own = ["stop", "arguments", "place"].includes(record.kind) ? [] : [record.place];
    return [...own, ...record.entered.flatMap(({ path, entry }) => [path, ...entry])].some((at) => this.all.has(at));
  }

  /**
   * Another member's write to a shared key is among the agent's events, but it is not the agent that passes the line.
   * @param {TraceRecord[]} events @param {TraceAgent} agent @param {number} index
   */
  firstAfter(events, agent, index) {
    const later = this.all.size > 0 ? events.slice(countRecordsUpTo(events, index)) : [];
    return later.find((record) => record.label === agent.label && this.holdsAt(record));
  }
}
