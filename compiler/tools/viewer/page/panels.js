// The rows and tables that show an agent at one record.
/// <reference path="trace.js" />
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
    make("span", "who", `${agent.behaviorName} ${agent.label}`),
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

/** @param {TraceState} state @param {TraceState | undefined} leaf @param {boolean} current @param {boolean} breaks */
function stateRow(state, leaf, current, breaks) {
  const swatch = make("span", "swatch");
  swatch.style.background = `hsl(${hueOf(state)} var(--shade))`;
  swatch.style.marginLeft = `${(state.chain.length - 1) * 10}px`;
  const row = make(
    "div",
    rowClass({ active: leaf?.chain.includes(state), current }),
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

/** @param {string} id @param {{cells: string[], fresh: boolean}[]} rows */
function fillTable(id, rows) {
  const made = rows.map(({ cells, fresh }) =>
    make("tr", fresh ? "fresh" : "", ...cells.map((cell) => make("td", "", cell))),
  );
  setChildren(byId(id), made.length > 0 ? made : [make("tr", "", make("td", "faint", "none"))]);
}

/**
 * A click on it shows that line.
 * @param {string} place
 */
function placeLink(place) {
  return place.includes(":") ? make("button", "place", place) : place;
}

/**
 * A long path breaks after a dot.
 * @param {TraceState} state
 */
function pathParts({ path }) {
  return path.split(/(?<=\.)/).flatMap((name) => [name, make("wbr", "")]);
}

/** @param {LeafSpan | undefined} leaf @param {number} index */
function showMove(leaf, index) {
  const record = leaf?.record;
  if (!record || record.kind !== "move" || record.index > index) {
    const since = record?.kind === "spawn" || record?.kind === "reload";
    const note = since ? `none since the ${record.kind} at tick ${record.tick}` : "none in the trace";
    setChildren(byId("move"), [make("div", "faint", note)]);
    return;
  }
  const place = record.place || record.after?.nearestPlace;
  setChildren(byId("move"), [
    make("div", "", ...pathParts(record.origin), " → ", make("strong", "", ...pathParts(record.state))),
    ...(record.source ? [make("code", "", record.source)] : []),
    make("div", "", record.cause),
    make("div", "faint", `tick ${record.tick}`, ...(place ? [" · ", placeLink(place)] : [])),
  ]);
}

/** @param {TraceAgent} agent @param {Span} memory @param {number} index @param {number} x @param {number} tick */
function memoryCells(agent, { record, unsure }, index, x, tick) {
  if (unsure || record.kind === "forget") {
    const known = unsure ? `perhaps; (overwritten) before tick ${record.tick}` : record.payload(1);
    return [record.name, `${record.values[1]}, ${known}`, ""];
  }
  const left = record.number - (agent.clockAt(index, x) - agent.clockAt(record.index, record.x));
  const expiry = agent.pausedAt(index) ? `${counted(Math.max(0, left), "tick")} left` : `until ${tick + left}`;
  return [record.name, `${record.values[1]}, ${record.payload(1)}`, expiry];
}

/** @param {TraceAgent} agent @param {number} index @param {number} x @param {number} tick */
function showFacts(agent, index, x, tick) {
  const leaf = agent.leafAt(index);
  /** @param {TraceRecord | undefined} record */
  const isFresh = (record) => record?.x === x && !record.restated;
  showMove(leaf, index);
  const keys = (leaf?.record.behavior.keys ?? []).map((name) => {
    const write = agent.keyAt(name, index);
    const written = write && !write.restated ? `tick ${write.tick}` : "";
    return { cells: [name, write ? write.values[1] : "(overwritten)", written], fresh: isFresh(write) };
  });
  fillTable("keys", keys);
  const memories = agent.memories.at(index).map((span) => ({
    cells: memoryCells(agent, span, index, x, tick),
    fresh: isFresh(span.record),
  }));
  fillTable("memories", memories);
  const tasks = agent.tasks.at(index).map(({ record }) => ({
    cells: [
      record.call,
      `in ${record.state.name}`,
      record.kind === "start" && !record.restated ? `tick ${record.tick}` : "",
    ],
    fresh: isFresh(record),
  }));
  fillTable("tasks", tasks);
}

/** @param {string} line of npc_explain, which may end with its place */
function reasonRow(line) {
  const [, words, place] = /^(.*) \(([^()]+:\d+)\)$/.exec(line) ?? [];
  return place ? make("div", "", `${words} (`, placeLink(place), ")") : make("div", "", line);
}

/** @param {TraceAgent} agent @param {TraceState} state @param {number} index @param {number} x */
function reasonRows(agent, state, index, x) {
  /** @param {string} note */
  const noted = (note) => [make("div", "faint", note)];
  const leaf = agent.leafAt(index);
  if (!leaf || leaf.state.chain.includes(state)) {
    return noted(leaf ? "It is active." : "The agent is not there.");
  }
  const explained = agent.explainedAt(index, x);
  if (!explained) {
    const when = agent.explained.length > 0 ? "at this tick" : "for this agent";
    return noted(`No reasons were recorded ${when}. The game records them with npc_trace_explain after each step.`);
  }
  if (agent.leafAt(explained.index)?.state.chain.some(({ path }) => path === state.path)) {
    return noted(explained.index > index ? "It is entered later in this tick." : "It was active after this step.");
  }
  return agent.reasonsAt(state.path, explained)?.trimEnd().split("\n").map(reasonRow) ?? noted("(overwritten)");
}

/** @param {TraceAgent} agent @param {TraceState | undefined} state @param {number} index @param {number} x */
function showReasons(agent, state, index, x) {
  byId("why-panel").hidden = !state;
  if (state) {
    byId("why-state").textContent = state.path;
    setChildren(byId("why"), reasonRows(agent, state, index, x));
  }
}
