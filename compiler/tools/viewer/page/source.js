// The source pane: one of a behavior's files, with the lines lit where the agent is.
/// <reference path="panels.js" />
/// <reference path="breakpoints.js" />

/** @typedef {{active: boolean, steps: string[]}} LitLine `steps` has the first word of each that the agent stands at */

/** @type {LitLine} */
const UNLIT = { active: false, steps: [] };

/**
 * Strings and comments are set apart from the rest. A step is marked where its word is the only such one in the line.
 * @param {string} line @param {string[]} steps
 */
function sourceParts(line, steps) {
  const parts = line.match(/"(?:[^"\\]|\\.)*"|\/\/.*|[\w.]+|[^"/\w.]+|./g) ?? [];
  return parts.map((part) => {
    if (steps.includes(part) && parts.indexOf(part) === parts.lastIndexOf(part)) {
      return make("mark", "", part);
    }
    return /^("|\/\/)/.test(part) ? make("span", part[0] === '"' ? "string" : "faint", part) : part;
  });
}

/**
 * The places of the active states, and of the tasks and waits that they stand at.
 * @param {TraceAgent} agent @param {number} index
 */
function litPlaces(agent, index) {
  /** @type {Map<string, LitLine>} */
  const lit = new Map();
  agent.activeAt(index).forEach(({ place }) => lit.set(place, { active: true, steps: [] }));
  for (const { record } of [...agent.tasks.at(index), ...agent.waits.at(index)]) {
    const { active, steps } = lit.get(record.place) ?? UNLIT;
    lit.set(record.place, { active, steps: [...steps, record.source] });
  }
  return lit;
}

class SourcePane {
  /** @param {Breakpoints} breakpoints @param {() => void} changed is told of a breakpoint */
  constructor(breakpoints, changed) {
    this.breakpoints = breakpoints;
    this.changed = changed;
    /** @type {SourceFile[]} */
    this.files = [];
    /** @type {SourceFile | undefined} */
    this.file = undefined;
    this.line = 0;
    /** @type {Map<string, LitLine>} */
    this.lit = new Map();
    /** @type {RowList<string>} */
    this.list = new RowList(
      byId("source"),
      (text, row) => this.lineRow(text, row + 1),
      (_, row, target) => {
        this.chooseLine(row + 1, false);
        if (target.matches(".dot, .when")) {
          this.toggleBreakpoint();
        }
      },
    );
  }

  /** @param {string} text @param {number} line */
  lineRow(text, line) {
    const place = placeOf(this.file?.name ?? "", line);
    const { active, steps } = this.lit.get(place) ?? UNLIT;
    return make(
      "div",
      rowClass({ current: line === this.line, active, step: steps.length > 0 }),
      breakpointDot(this.breakpoints.all.has(place)),
      make("span", "when faint", `${line}`),
      make("span", "code", ...sourceParts(text, steps)),
    );
  }

  /** @param {TraceAgent} agent @param {number} index */
  show(agent, index) {
    const behavior = agent.behaviorAt(index);
    this.files = behavior?.files ?? [];
    this.lit = litPlaces(agent, index);
    byId("source-note").textContent = behavior?.note ?? "";
    this.open(this.files.find(({ name }) => name === this.file?.name) ?? this.files[0]);
  }

  /** @param {SourceFile | undefined} file */
  open(file) {
    if (file !== this.file) {
      const longest = file?.lines.reduce((most, text) => Math.max(most, text.replace(/\t/g, "    ").length), 0);
      this.list.rows.style.minWidth = `${(longest ?? 0) + 12}ch`;
      this.line = file?.name === this.file?.name ? this.line : 0;
      this.file = file;
    }
    const tabs = this.files.map((each) => {
      const tab = make("button", each === file ? "tab current" : "tab", each.name);
      tab.addEventListener("click", () => this.reveal(placeOf(each.name, 1)));
      return tab;
    });
    setChildren(byId("files"), tabs);
    this.list.show(file?.lines ?? [], -1);
  }

  /** @param {string} place in one of its files, or else nothing happens */
  reveal(place) {
    const [, name, line] = /^(.*):(\d+)$/.exec(place) ?? [];
    const file = this.files.find((each) => each.name === name);
    if (file) {
      this.open(file);
      this.chooseLine(Number(line), true);
    }
  }

  /** @param {number} line @param {boolean} scrolls */
  chooseLine(line, scrolls) {
    this.line = Math.max(1, Math.min(line, this.list.items.length));
    this.list.show(this.list.items, scrolls ? this.line - 1 : -1);
  }

  toggleBreakpoint() {
    if (this.file && this.line > 0) {
      this.breakpoints.toggleLine(this.file, this.line);
      this.changed();
    }
  }
}
