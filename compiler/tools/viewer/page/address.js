// The part of the page's address after its #, as in run.html#entity=7&tick=120.
/// <reference path="trace.js" />

/** @typedef {{agent: TraceAgent, x: number, index: number, path: string}} Choice `path` is a state's, or "" */

/**
 * A tick that came several times is meant at its last, unless `pass` says which. `record` is a place within it.
 * @param {Trace} trace @param {Choice} choice @param {boolean} withTick
 */
function addressOf(trace, { agent, x, index, path }, withTick) {
  const times = trace.timesOf(trace.tickAt(x));
  const parts = [
    ["entity", agent.label],
    ["tick", withTick ? `${trace.tickAt(x)}` : ""],
    ["pass", withTick && x < times[times.length - 1] ? `${times.indexOf(x) + 1}` : ""],
    ["record", withTick && index !== trace.indexAt(x) ? `${index}` : ""],
    ["state", path],
  ];
  return `#${new URLSearchParams(parts.filter(([, value]) => value !== ""))}`;
}

/**
 * What the address asks for and the trace has, and words for the rest.
 * @param {Trace} trace @param {string} address @returns {Partial<Choice> & {missing: string[]}}
 */
function readAddress(trace, address) {
  const asked = new URLSearchParams(address.slice(1));
  const [entity, tick, pass, record] = ["entity", "tick", "pass", "record"].map((name) => asked.get(name) ?? "");
  const path = asked.get("state") ?? "";
  const agent = trace.agents.find(({ label }) => label === entityOf(entity));
  const times = /^\d+$/.test(tick) ? trace.timesOf(Number(tick)) : [];
  const x = times[(pass ? Number(pass) : times.length) - 1];
  const index = record && x !== undefined && trace.recordAt(Number(record))?.x === x ? Number(record) : undefined;
  const hasState = trace.behaviors.some(({ states }) => states.some((state) => state.path === path));
  const missing = [
    entity && !agent ? `entity ${entity}` : "",
    tick && x === undefined ? `tick ${tick}${pass && ` in pass ${pass}`}` : "",
    path && !hasState ? `state ${path}` : "",
  ];
  return { agent, x, index, path: hasState ? path : "", missing: missing.filter(Boolean) };
}

/** @param {string} word such as "7", or "entity(7)" as values are shown */
function entityOf(word) {
  return word.replace(/^entity\((\d+)\)$/, "$1");
}

/** Browsers refuse an address that changes too often, so in a long drag it changes a few times a second. */
class AddressBar {
  constructor() {
    this.allowed = 30;
    /** What it has yet to show. */
    this.wanted = "";
    setInterval(() => {
      this.allowed = Math.min(30, this.allowed + 1);
      this.show(this.wanted);
    }, 150);
  }

  /** @param {string} address */
  show(address) {
    this.wanted = address === location.hash ? "" : address;
    if (this.wanted && this.allowed > 0) {
      this.allowed--;
      this.wanted = "";
      history.replaceState(null, "", address);
    }
  }
}
