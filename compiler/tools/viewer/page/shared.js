// The keys of groups and globals. A write is recorded once, for all the agents that see it.
/// <reference path="agent.js" />

/** @param {TraceAgent} agent @param {string} key @param {number} index */
function instanceOf(agent, key, index) {
  return agent.joinAt(key, index)?.detail ?? "0";
}

class SharedKeys {
  constructor() {
    /** @type {TraceRecord[]} */
    this.writes = [];
    this.values = new ValueHistory();
  }

  /** @param {TraceRecord} record */
  add(record) {
    this.writes.push(record);
    this.values.add(`${record.name} ${record.detail}`, record, record.index);
  }

  /** @param {number} index */
  forgetBefore(index) {
    this.writes.splice(0, countRecordsUpTo(this.writes, index - 1));
    this.values.forgetBefore(index);
  }

  /** @param {TraceAgent} agent */
  seenBy(agent) {
    return this.writes.filter(
      ({ name, detail, index }) =>
        agent.leafAt(index)?.record.behavior.keys.includes(name) && instanceOf(agent, name, index) === detail,
    );
  }

  /**
   * The record that gave one of the agent's keys its value, if the trace has it.
   * @param {TraceAgent} agent @param {string} name @param {number} index
   */
  keyAt(agent, name, index) {
    const own = agent.keyAt(name, index);
    const key = `${name} ${instanceOf(agent, name, index)}`;
    const write = this.values.at(key, index, 0)?.record;
    if (write && write.index > (own?.from ?? agent.leafAt(index)?.life ?? 0)) {
      return write;
    }
    // After overwritten records, a value that is restated later says nothing of the time before a write.
    if (own && this.values.at(key, own.record.index, index + 1)) {
      return undefined;
    }
    return own && write?.breaks === own.record.breaks && write.hasValueOf(own.record) ? write : own?.record;
  }
}
