// The rows and tables that show an agent at one record.
/// <reference path="model.js" />
/// <reference path="widgets.js" />

/** @param {TraceAgent} agent @param {number} index @param {boolean} chosen */
function agentRow(agent, index, chosen) {
  const leaf = agent.leafAt(index);
  const row = make(
    "div",
    `row${chosen ? " current" : ""}${leaf ? "" : " later"}`,
    make("span", "who", `${agent.behaviorName} ${agent.label}`),
    make("span", "grow faint", leaf?.state.name ?? ""),
    agent.problemCount > 0 ? make("span", "count", `${agent.problemCount}`) : "",
  );
  row.title = `${agent.label}: ${leaf?.state.path ?? "not there"}\nproblems: ${agent.problemCount}`;
  row.setAttribute("role", "option");
  row.setAttribute("aria-selected", `${chosen}`);
  return row;
}

/** @param {TraceState} state @param {TraceState | undefined} leaf */
function stateRow(state, leaf) {
  const swatch = make("span", "swatch");
  swatch.style.background = `hsl(${hueOf(state)} var(--shade))`;
  const row = make(
    "div",
    `row${leaf?.line.includes(state) ? " active" : ""}${state === leaf ? " current" : ""}`,
    swatch,
    make("span", "name", state.name),
    make("span", "grow faint", state.source),
  );
  row.style.paddingLeft = `${10 + (state.line.length - 1) * 14}px`;
  row.title = [state.path, state.source, state.place, "Click for its next entry"].filter(Boolean).join("\n");
  return row;
}

/** @param {TraceRecord} record @param {TraceRecord | undefined} current @param {number} index */
function eventRow(record, current, index) {
  const row = make(
    "div",
    `row kind-${record.kind}${record === current ? " current" : ""}${record.index > index ? " later" : ""}`,
    make("span", "when faint", `${record.tick}`),
    make("span", "kind", record.problem === "rollback" ? "rollback" : record.kind.replace(/_spent$|_/, " ")),
    make("span", "grow", record.summary),
    make("span", "faint", record.place),
  );
  if (record.problem) {
    row.classList.add("problem");
    row.style.setProperty("--problem", `var(--${record.problem})`);
  }
  row.title = record.summary;
  row.setAttribute("role", "option");
  row.setAttribute("aria-selected", `${record === current}`);
  return row;
}

/** @param {string} id @param {{cells: string[], fresh: boolean}[]} rows */
function fillTable(id, rows) {
  const made = rows.map(({ cells, fresh }) =>
    make("tr", fresh ? "fresh" : "", ...cells.map((cell) => make("td", "", cell))),
  );
  byId(id).replaceChildren(...(made.length > 0 ? made : [make("tr", "", make("td", "faint", "none"))]));
}

/** @param {TraceAgent} agent @param {LeafSpan | undefined} leaf @param {number} index */
function showMove(agent, leaf, index) {
  const record = leaf?.record;
  if (!record || record.kind !== "move" || record.index > index) {
    const note = record?.kind === "spawn" ? `none since the spawn at tick ${record.tick}` : "none in the trace";
    byId("move").replaceChildren(make("div", "faint", note));
    return;
  }
  const previous = agent.leaves[countUpTo(agent.leaves, leaf.from, (span) => span.from) - 2];
  const since = agent.events.slice(
    countUpTo(agent.events, previous?.from ?? 0, (event) => event.index),
    countUpTo(agent.events, record.index, (event) => event.index),
  );
  const ending = since.reverse().find((event) => event.kind === "end" || event.kind === "close");
  const ended = record.name === "" && ending;
  const cause = ended ? `${ending.state.name} ended (${ending.detail}), so its parent chose again` : record.cause;
  const place = record.place || (ended ? ending.state.place : "");
  byId("move").replaceChildren(
    make("div", "", `${record.origin.path} → `, make("strong", "", record.state.path)),
    record.source ? make("code", "", record.source) : "",
    make("div", "", cause),
    make("div", "faint", [`tick ${record.tick}`, place].filter(Boolean).join(" · ")),
  );
}

/** @param {TraceAgent} agent @param {number} index @param {number} x */
function showFacts(agent, index, x) {
  const leaf = agent.leafAt(index);
  /** @param {TraceRecord | undefined} record */
  const isFresh = (record) => record?.x === x && !record.restated;
  showMove(agent, leaf, index);
  const keys = (leaf?.record.behavior.keys ?? []).map((name) => {
    const write = agent.keyAt(name, index);
    const written = write && !write.restated ? `tick ${write.tick}` : "";
    return { cells: [name, write ? write.values[1] : "(overwritten)", written], fresh: isFresh(write) };
  });
  fillTable("keys", keys);
  const memories = agent.memories.at(index).map(({ record }) => ({
    cells: [
      record.name,
      `${record.values[1]}, ${record.payload(1)}`,
      record.kind === "remember" ? `until ${record.tick + record.number}` : "",
    ],
    fresh: isFresh(record),
  }));
  fillTable("memories", memories);
  const tasks = agent.tasks.at(index).map(({ record }) => ({
    cells: [
      record.name,
      `in ${record.state.name}`,
      record.kind === "start" && !record.restated ? `tick ${record.tick}` : "",
    ],
    fresh: isFresh(record),
  }));
  fillTable("tasks", tasks);
}
