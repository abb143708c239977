// The timeline of one agent: a lane for each depth of each layer's states, one for each task, and its marks.
/// <reference path="trace.js" />
/// <reference path="widgets.js" />

/** @typedef {{from: number, to: number, label: string, tip: string, hue: number, problem: string}} Bar */
/** @typedef {{at: number, record: TraceRecord}} Mark */
/** @typedef {{title: string, bars: Bar[], marks: Mark[]}} Lane */
/** @typedef {(index: number) => number} Placer From a record to its place on the timeline. */

const GUTTER = 104;
const RULER = 20;
const LANE = 20;
const MAX_TASK_LANES = 100;

/**
 * Spreads the events of one tick over its width, so that a state which lasts no time can still be seen.
 * @param {Trace} trace @param {TraceRecord[]} events @returns {Placer}
 */
function placerOf(trace, events) {
  return (index) => {
    const x = trace.xOf(index);
    const before = countUpTo(events, x - 1, (record) => record.x);
    const inTick = countUpTo(events, x, (record) => record.x) - before;
    return x + (countRecordsUpTo(events, index) - before) / (inTick + 1);
  };
}

/** @param {Placer} place @param {string} layer @param {LeafSpan[]} leaves */
function stateLanes(place, layer, leaves) {
  /** @type {Lane[]} */
  const lanes = [{ title: layer || "states", bars: [], marks: [] }];
  leaves.forEach((leaf, i) => {
    const before = leaves[i - 1];
    leaf.state.chain.slice(1).forEach((state, depth) => {
      const bars = (lanes[depth] ??= { title: "", bars: [], marks: [] }).bars;
      const to = place(leaf.to);
      if (before?.to === leaf.from && before.state.chain[depth + 1] === state && state !== leaf.state) {
        bars[bars.length - 1].to = to;
      } else {
        const hue = hueOf(state);
        bars.push({ from: place(leaf.from), to, label: state.name, tip: state.path, hue, problem: "" });
      }
    });
  });
  return lanes;
}

/** @param {Placer} place @param {TraceAgent} agent */
function taskLanes(place, agent) {
  /** @type {Map<string, Lane>} */
  const lanes = new Map();
  for (const { from, to, record, end } of agent.tasks.all) {
    const title = lanes.has(record.name) || lanes.size < MAX_TASK_LANES ? record.name : "other tasks";
    const lane = lanes.get(title) ?? { title, bars: [], marks: [] };
    const tip = `${[record.call, end?.detail, end?.outcome].filter(Boolean).join(" · ")} in ${record.state.path}`;
    const failure = end?.outcome === "failed" ? "fault" : "";
    const problem = end?.problem || (end?.detail === "startup_rollback" ? "rollback" : failure);
    lane.bars.push({ from: place(from), to: place(to), label: "", tip, hue: -1, problem });
    lanes.set(title, lane);
  }
  lanes.forEach((lane) => lane.bars.sort((a, b) => a.from - b.from));
  return [...lanes.values()];
}

/** @param {Placer} place @param {TraceAgent} agent @returns {Lane[]} */
function pauseLanes(place, agent) {
  const bars = agent.pauses.flatMap(({ from, paused }, i) => {
    const to = place(agent.pauses[i + 1]?.from ?? Infinity);
    return paused ? [{ from: place(from), to, label: "", tip: "paused", hue: -1, problem: "gap" }] : [];
  });
  return bars.length > 0 ? [{ title: "paused", bars, marks: [] }] : [];
}

class Timeline {
  /** @param {Trace} trace @param {(x: number) => void} scrub */
  constructor(trace, scrub) {
    this.trace = trace;
    this.canvas = /** @type {HTMLCanvasElement} */ (byId("timeline"));
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.style = getComputedStyle(document.body);
    /** @type {Lane[]} */
    this.lanes = [];
    this.place = placerOf(trace, []);
    this.cursor = this.needle = this.left = trace.firstX;
    this.whole = this.span = trace.lastX + 1 - trace.firstX;
    this.width = 0;

    this.canvas.addEventListener("pointerdown", (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      scrub(Math.floor(this.xAt(event.offsetX)));
    });
    this.canvas.addEventListener("pointermove", (event) => {
      if (event.buttons === 1) {
        scrub(Math.floor(this.xAt(event.offsetX)));
      }
      this.canvas.title = this.tipAt(event.offsetX, event.offsetY);
    });
    this.canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    new ResizeObserver(() => this.draw()).observe(byId("timeline-panel"));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
  }

  /** @param {Trace} trace which may have grown @param {TraceAgent} agent @param {TraceRecord[]} events */
  show(trace, agent, events) {
    const whole = trace.lastX + 1 - trace.firstX;
    this.trace = trace;
    this.span = this.span === this.whole ? whole : Math.min(this.span, whole);
    this.whole = whole;
    this.left = Math.max(trace.firstX, Math.min(this.left, trace.lastX + 1 - this.span));
    this.place = placerOf(this.trace, events);
    /** @param {TraceRecord} record */
    const mark = (record) => ({ at: this.place(record.index), record });
    this.lanes = [
      { title: "problems", bars: [], marks: events.filter((record) => record.problem).map(mark) },
      { title: "signals", bars: [], marks: events.filter((record) => record.kind === "sent").map(mark) },
      ...pauseLanes(this.place, agent),
      ...[...agent.layers].flatMap(([layer, leaves]) => stateLanes(this.place, layer, leaves)),
      ...taskLanes(this.place, agent),
    ];
    this.draw();
  }

  /** @param {number} x @param {number} index */
  setCursor(x, index) {
    this.cursor = x;
    this.needle = Math.max(x, this.place(index));
    this.look(x + 1 > this.left + this.span ? x + 1 - this.span : Math.min(this.left, x), this.span);
  }

  /** @param {number} left @param {number} span */
  look(left, span) {
    const inRange = Math.max(this.trace.firstX, Math.min(left, this.trace.lastX + 1 - span));
    if (inRange === this.left && span === this.span) {
      this.placeCursor();
      return;
    }
    this.left = inRange;
    this.span = span;
    this.draw();
  }

  /** @param {number} factor @param {number} around */
  zoom(factor, around = this.cursor + 0.5) {
    const span = Math.min(this.whole, Math.max(8, this.span / factor));
    this.look(around - ((around - this.left) * span) / this.span, span);
  }

  /**
   * Over the titles, the wheel is left to scroll the lanes.
   * @param {WheelEvent} event
   */
  wheel(event) {
    if (event.offsetX < GUTTER) {
      return;
    }
    event.preventDefault();
    if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      this.look(this.left + ((event.deltaX + event.deltaY) * this.span) / this.width, this.span);
    } else {
      this.zoom(Math.exp(-event.deltaY / 300), this.xAt(event.offsetX));
    }
  }

  /** @param {number} pixel */
  xAt(pixel) {
    return this.left + ((pixel - GUTTER) * this.span) / (this.width - GUTTER);
  }

  /** @param {number} x */
  pixelOf(x) {
    return Math.round(GUTTER + ((x - this.left) * (this.width - GUTTER)) / this.span);
  }

  /** @param {number} pixel @param {number} y */
  tipAt(pixel, y) {
    const lane = this.lanes[Math.floor((y - RULER) / LANE)];
    const x = this.xAt(pixel);
    const marks = lane?.marks.filter((mark) => Math.abs(this.pixelOf(mark.at) - pixel) < 6) ?? [];
    const bars = lane?.bars.filter((bar) => bar.from <= this.xAt(pixel + 2) && this.xAt(pixel - 2) < bar.to) ?? [];
    const tips = [...marks.slice(0, 5).map((mark) => mark.record.summary), ...bars.slice(0, 5).map((bar) => bar.tip)];
    return pixel < GUTTER ? (lane?.title ?? "") : [`tick ${this.trace.tickAt(Math.floor(x))}`, ...tips].join("\n");
  }

  /** @param {string} name */
  colour(name) {
    return this.style.getPropertyValue(`--${name}`);
  }

  /** @param {string} text @param {number} left @param {number} top @param {number} room */
  write(text, left, top, room) {
    const letters = Math.floor(room / 7.3);
    if (letters >= Math.min(3, text.length)) {
      this.pen.fillText(text.length > letters ? `${text.slice(0, letters - 1)}…` : text, left, top + 14);
    }
  }

  /** @param {number} height */
  drawRuler(height) {
    const least = Math.max(1, (this.span * 80) / (this.width - GUTTER));
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
    const first = Math.ceil(this.left / step) * step;
    for (let i = 0; i <= this.span / step && first + i * step < this.left + this.span; i++) {
      const pixel = this.pixelOf(first + i * step);
      this.pen.fillStyle = this.colour("line");
      this.pen.fillRect(pixel, 4, 1, height);
      this.pen.fillStyle = this.colour("faint");
      this.pen.fillText(`${this.trace.tickAt(first + i * step)}`, pixel + 4, 14);
    }
  }

  /**
   * A pixel is painted once however many bars fall on it, except for problems.
   * @param {Bar[]} bars @param {number} top
   */
  drawBars(bars, top) {
    const shade = this.colour("shade");
    const plain = this.colour("task");
    const ink = this.colour("text");
    let painted = 0;
    let paintedProblem = 0;
    for (const bar of bars) {
      const left = Math.max(GUTTER, this.pixelOf(bar.from));
      const right = Math.max(left + 2, Math.min(this.width, this.pixelOf(bar.to)));
      if (bar.to < this.left || left > this.width || right <= (bar.problem ? paintedProblem : painted)) {
        continue;
      }
      painted = Math.max(painted, right);
      paintedProblem = bar.problem ? right : paintedProblem;
      const inset = bar.hue < 0 ? 5 : 1;
      const width = right - left > 3 ? right - left - 1 : right - left;
      this.pen.fillStyle = bar.problem ? this.colour(bar.problem) : bar.hue < 0 ? plain : `hsl(${bar.hue} ${shade})`;
      this.pen.fillRect(left, top + inset, width, LANE - 2 * inset);
      this.pen.fillStyle = ink;
      if (bar.label) {
        this.write(bar.label, left + 4, top, width - 6);
      }
    }
  }

  /** @param {Mark[]} marks @param {number} top */
  drawMarks(marks, top) {
    /** @type {Map<string, number>} */
    const painted = new Map();
    for (const { at, record } of marks) {
      const pixel = this.pixelOf(at);
      if (pixel < GUTTER || pixel > this.width || pixel < (painted.get(record.problem) ?? 0)) {
        continue;
      }
      painted.set(record.problem, pixel + 3);
      const size = record.problem ? 6 : 4;
      this.pen.fillStyle = this.colour(record.problem || "accent");
      this.pen.beginPath();
      this.pen.moveTo(pixel, top + LANE / 2 - size);
      this.pen.lineTo(pixel + size, top + LANE / 2);
      this.pen.lineTo(pixel, top + LANE / 2 + size);
      this.pen.lineTo(pixel - size, top + LANE / 2);
      this.pen.fill();
    }
  }

  draw() {
    const height = RULER + this.lanes.length * LANE + 4;
    this.canvas.style.height = `${height}px`;
    this.width = Math.max(GUTTER + 50, this.canvas.clientWidth);
    this.canvas.width = this.width * devicePixelRatio;
    this.canvas.height = height * devicePixelRatio;
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.font = `12px ${this.colour("mono")}`;
    this.drawRuler(height);
    this.lanes.forEach((lane, i) => {
      const top = RULER + i * LANE;
      this.pen.fillStyle = this.colour("faint");
      this.write(lane.title, 10, top, GUTTER - 14);
      this.drawBars(lane.bars, top);
      this.drawMarks(lane.marks, top);
    });
    this.placeCursor();
  }

  /** The cursor is two elements over the canvas, so that moving it paints no lane again. */
  placeCursor() {
    const left = Math.max(GUTTER, this.pixelOf(this.cursor));
    const right = Math.min(this.width, this.pixelOf(this.cursor + 1));
    byId("cursor").hidden = byId("needle").hidden = right < left;
    byId("cursor").style.left = `${left}px`;
    byId("cursor").style.width = `${Math.max(0, right - left)}px`;
    byId("needle").style.left = `${Math.max(left, Math.min(this.width - 2, this.pixelOf(this.needle) - 1))}px`;
  }
}
