// The rows of the lists, and the reasons.
/// <reference path="address.js" />
/// <reference path="widgets.js" />

/** @param {Record<string, unknown>} flags */
function rowClass(flags) {
  return ["row", ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}

/** @param {TraceAgent} agent @param {number} index @param {boolean} current */
function agentRow(agent, index, current) {
  const leaf = agent.leafAt(index);
  const row = make(
    "div",
    rowClass({ current, later: !leaf }),
    make("span", "who", agent.nameAt(index)),
    make("span", "grow faint", leaf?.state.name ?? ""),
    leaf && agent.pausedAt(index) ? make("span", "paused", "paused") : "",
    agent.problemCount > 0 ? make("span", "count", `${agent.problemCount}`) : "",
  );
  row.title = `${agent.label}: ${leaf?.state.path ?? "not there"}\nproblems: ${agent.problemCount}`;
  return row;
}

/** @param {boolean} set */
function breakpointDot(set) {
  const dot = make("span", set ? "dot set" : "dot");
  dot.title = set ? "Remove the breakpoint (b)" : "Set a breakpoint (b)";
  return dot;
}

/** @param {TraceState} state @param {boolean} active @param {boolean} current @param {boolean} breaks */
function stateRow(state, active, current, breaks) {
  const swatch = make("span", "swatch");
  swatch.style.background = `hsl(${hueOf(state)} var(--shade))`;
  swatch.style.marginLeft = `${(state.chain.length - 1) * 10}px`;
  const row = make(
    "div",
    rowClass({ active, current }),
    breakpointDot(breaks),
    swatch,
    make("span", "name", state.name),
    make("span", "grow faint", state.source),
  );
  row.title = [state.path, state.source, state.place].filter(Boolean).join("\n");
  return row;
}

/** @param {TraceRecord} record @param {boolean} current @param {number} index */
function eventRow(record, current, index) {
  const row = make(
    "div",
    rowClass({ [`kind-${record.kind}`]: true, current, later: record.index > index, problem: record.problem }),
    make("span", "when faint", `${record.tick}`),
    make("span", "kind", record.problem === "rollback" ? "rollback" : record.kind.replace(/_spent$|_/, " ")),
    make("span", "grow", record.summary),
    make("span", "faint", record.after ? record.nearestPlace : record.place),
  );
  if (record.problem) {
    row.style.setProperty("--problem", `var(--${record.problem})`);
  }
  row.title = record.summary;
  return row;
}

/**
 * A click on it shows that line.
 * @param {string} place
 */
function placeLink(place) {
  return place.includes(":") ? make("button", "place", place) : place;
}

/**
 * A click on it chooses that agent.
 * @param {string} label @param {string} text
 */
function agentLink(label, text) {
  const link = make("button", "agent", text);
  link.dataset.label = label;
  return link;
}

/**
 * The text, in which the entities of the trace's agents are links.
 * @param {Trace} trace @param {string} text
 */
function withAgentLinks(trace, text) {
  return text.split(/(entity\(\d+\))/).map((part, i) => {
    const label = entityOf(part);
    return i % 2 === 1 && trace.agentsByKey.has(label) ? agentLink(label, part) : part;
  });
}

/** @param {Trace} trace @param {string} line of npc_explain, which may end with its place */
function reasonRow(trace, line) {
  const [, words = line, place] = /^(.*) \(([^()]+:\d+)\)$/.exec(line) ?? [];
  return make("div", "", ...withAgentLinks(trace, words), ...(place ? [" (", placeLink(place), ")"] : []));
}

/**
 * What the named conditions in the text stand for, and those in them.
 * @param {TraceBehavior} behavior @param {string} text @param {Set<string>} shown @returns {HTMLElement[]}
 */
function conditionRows(behavior, text, shown) {
  return (text.match(/"(?:[^"\\]|\\.)*"|[\w.]+/g) ?? []).flatMap((name) => {
    const condition = behavior.conditions.get(name);
    if (!condition || shown.has(name)) {
      return [];
    }
    shown.add(name);
    const row = make("div", "condition faint", `${name} = ${condition.value} (`, placeLink(condition.place), ")");
    return [row, ...conditionRows(behavior, condition.value, shown)];
  });
}

/** @param {Trace} trace @param {TraceAgent} agent @param {TraceState} state @param {number} index @param {number} x */
function reasonRows(trace, agent, state, index, x) {
  /** @param {string} note */
  const noted = (note) => [make("div", "faint", note)];
  const leaf = agent.leafAt(index);
  if (!leaf || agent.activeAt(index).includes(state)) {
    return noted(leaf ? "It is active." : "The agent is not there.");
  }
  const explained = agent.explainedAt(index, x);
  if (!explained) {
    const when = agent.explained.length > 0 ? "at this tick" : "for this agent";
    return noted(`No reasons were recorded ${when}. The game records them with npc_trace_explain after each step.`);
  }
  if (agent.activeAt(explained.index).some(({ path }) => path === state.path)) {
    return noted(explained.index > index ? "It is entered later in this tick." : "It was active after this step.");
  }
  const shown = new Set();
  /** @param {string} line */
  const opened = (line) => conditionRows(leaf.record.behavior, /: (.*) is false\b/.exec(line)?.[1] ?? "", shown);
  const lines = agent.reasonsAt(state.path, explained)?.trimEnd().split("\n");
  return lines?.flatMap((line) => [reasonRow(trace, line), ...opened(line)]) ?? noted("(overwritten)");
}

/**
 * @param {Trace} trace @param {TraceAgent} agent @param {TraceState | undefined} state
 * @param {number} index @param {number} x
 */
function showReasons(trace, agent, state, index, x) {
  byId("why-panel").hidden = !state;
  if (state) {
    byId("why-state").textContent = state.path;
    setChildren(byId("why"), reasonRows(trace, agent, state, index, x));
  }
}
