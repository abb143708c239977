// The tables that show an agent at one record.
/// <reference path="panels.js" />

/** @typedef {{cells: (string | Node)[], fresh: boolean}} FactRow */

/** @param {string} id @param {FactRow[]} rows @param {boolean} shown with its heading */
function fillTable(id, rows, shown = true) {
  byId(id).parentElement?.toggleAttribute("hidden", !shown);
  const made = rows.map(({ cells, fresh }) =>
    make("tr", fresh ? "fresh" : "", ...cells.map((cell) => make("td", "", cell))),
  );
  setChildren(byId(id), made.length > 0 ? made : [make("tr", "", make("td", "faint", "none"))]);
}

/**
 * A long path breaks after a dot.
 * @param {TraceState} state
 */
function pathParts(state) {
  return (isRoot(state) ? leafName(state) : state.path).split(/(?<=\.)/).flatMap((name) => [name, make("wbr", "")]);
}

/**
 * A click on it goes to that event.
 * @param {TraceRecord} record
 */
function tickLink(record) {
  const link = make("button", "event", `tick ${record.tick}`);
  link.dataset.index = `${record.index}`;
  return link;
}

/** @param {LeafSpan[]} leaves @param {number} index */
function showMove(leaves, index) {
  const moves = leaves.map((leaf) => leaf.record).filter((each) => each.kind === "move" && each.index <= index);
  const record = moves.sort((a, b) => b.index - a.index)[0] ?? leaves[0]?.record;
  if (!record || record.kind !== "move" || record.index > index) {
    const since = record && ["spawn", "reload", "become"].includes(record.kind);
    const note = since ? `none since the ${record.kind} at tick ${record.tick}` : "none in the trace";
    setChildren(byId("move"), [make("div", "faint", note)]);
    return;
  }
  const place = record.place || record.after?.nearestPlace;
  setChildren(byId("move"), [
    make("div", "", ...pathParts(record.origin), " → ", make("strong", "", ...pathParts(record.state))),
    ...(record.source ? [make("code", "", record.source)] : []),
    make("div", "", record.cause),
    make("div", "faint", tickLink(record), ...(place ? [" · ", placeLink(place)] : [])),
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

/**
 * When it happened, unless it is only restated or its span is worked out backwards.
 * @param {TraceRecord | undefined} record @param {number} index
 */
function sinceCell(record, index) {
  return record && !record.restated && record.index <= index ? tickLink(record) : "";
}

/** @param {TraceRecord | undefined} write @param {number} index */
function writtenCell(write, index) {
  if (write?.kind !== "shared") {
    return sinceCell(write, index);
  }
  const writer = write.label === "" ? write.writer : agentLink(write.label, write.writer);
  return make("span", "", "by ", writer, " · ", tickLink(write));
}

/**
 * A wait's duration counts from its record, even from one that is restated.
 * @param {TraceRecord} record of a task or of a wait
 */
function startedCell(record) {
  if (record.restated) {
    return record.kind === "wait" && record.values.length > 0 ? `from tick ${record.tick}` : "";
  }
  return record.kind === "stop" ? "" : tickLink(record);
}

/** @param {Trace} trace @param {TraceAgent} agent @param {number} index @param {number} x */
function showFacts(trace, agent, index, x) {
  const leaves = agent.leavesAt(index);
  const behavior = leaves[0]?.record.behavior;
  /** @param {TraceRecord | undefined} record @param {...(string | Node)} cells */
  const row = (record, ...cells) => ({ cells, fresh: record?.x === x && !record.restated });
  /** @param {string} name */
  const keyRow = (name) => {
    const write = trace.shared.keyAt(agent, name, index);
    const value = write ? make("span", "", ...withAgentLinks(trace, write.values[1])) : "(overwritten)";
    return row(write, name, value, writtenCell(write, index));
  };
  /** @param {string} name @param {number} i @param {string[]} names */
  const sharedRows = (name, i, names) => {
    const join = agent.joinAt(name, index);
    const opens = join && join !== agent.joinAt(names[i - 1] ?? "", index);
    return [...(opens ? [row(join, join.name, join.instance, sinceCell(join, index))] : []), keyRow(name)];
  };

  showMove(leaves, index);
  const layers = leaves.map(({ record, state }) => {
    const path = isRoot(state) ? "no leaf" : state.path.slice(state.layer ? state.layer.length + 1 : 0);
    return row(record, state.layer || "main", path, record.kind === "move" ? sinceCell(record, index) : "");
  });
  fillTable("layers", layers, layers.length > 1);
  fillTable("keys", behavior?.keys.slice(0, behavior.ownKeys).map(keyRow) ?? []);
  const shared = behavior?.keys.slice(behavior.ownKeys).flatMap(sharedRows) ?? [];
  fillTable("shared", shared, shared.length > 0);
  const memories = agent.memories.at(index);
  fillTable(
    "memories",
    memories.map((span) => row(span.record, ...memoryCells(agent, span, index, x, trace.tickAt(x)))),
  );
  /** @param {TraceRecord} started @param {TraceRecord} latest */
  const workRow = (started, latest) => row(latest, latest.call, `in ${started.state.name}`, startedCell(started));
  const tasks = agent.tasks.at(index).map((task) => workRow(task.record, agent.argumentsAt(task, index)));
  fillTable("tasks", [...tasks, ...agent.waits.at(index).map(({ record }) => workRow(record, record))]);
  const places = agent.places
    .at(index)
    .map(({ record }) => row(record, record.state.path, record.call, placeLink(record.place)));
  fillTable("places", places, agent.places.all.length > 0);
}
