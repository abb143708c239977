// Asks `npcc view --follow` for what is new, and keeps only the latest records.
/// <reference path="debugger.js" />

const LIVE_RECORDS = 200000;
const POLL_MILLISECONDS = 150;

class LiveFeed {
  /** @param {Debugger} page */
  constructor(page) {
    this.page = page;
    this.ticket = 0;
    /** Until it has come to what the address asks for, or to the file's end. */
    this.seeking = true;
    page.live = page.following = true;
  }

  /** The first record to keep. Forgetting waits until it is worth a pass through every agent. */
  get keptFrom() {
    const { trace } = this.page;
    return trace.records.length > LIVE_RECORDS ? trace.lastIndex + 1 - LIVE_RECORDS * 0.75 : trace.forgotten;
  }

  /** A view that is held keeps its records. The rest wait in the file. */
  get isFull() {
    return !this.page.following && this.keptFrom > Math.max(this.page.index, this.page.trace.forgotten);
  }

  /** @param {TraceData} data */
  receive(data) {
    const { page } = this;
    showMessage("banner", data.banner);
    if (data.restart) {
      page.trace = new Trace();
      page.setCursor(Infinity);
    } else if (this.keptFrom > page.trace.forgotten && !this.isFull) {
      page.trace.forgetBefore(this.keptFrom);
    }
    const { trace } = page;
    const [lastIndex, lastX] = [trace.lastIndex, trace.lastX];
    trace.append(data);
    if (trace.lastIndex !== lastIndex || trace.lastX !== lastX || data.restart) {
      this.showGrown(data.restart ? Infinity : lastIndex);
    }
    const caughtUp = !data.more && trace.agents.length > 0;
    if (this.seeking && (caughtUp || readAddress(trace, location.hash).x !== undefined)) {
      this.seeking = false;
      page.followAddress();
    }
  }

  /** @param {number} seen the last record that breakpoints have been checked for */
  showGrown(seen) {
    const { page } = this;
    const { agents } = page.trace;
    if (!agents.includes(page.agent)) {
      page.agent = agents.find(({ label }) => label === page.agent.label) ?? agents[0] ?? page.agent;
    }
    page.gather();
    const hit = page.following ? page.breakpoints.firstAfter(page.events, page.agent, seen) : undefined;
    if (hit) {
      page.goTo(hit);
    } else if (page.following) {
      page.setCursor(Infinity);
      page.show();
    } else {
      page.draw();
    }
  }

  /** @returns {Promise<TraceData | undefined>} */
  async ask() {
    try {
      const data = await (await fetch(`trace?ticket=${this.ticket}`)).json();
      this.ticket = data.ticket;
      return data;
    } catch {
      showMessage("banner", "npcc does not answer. This is the trace as far as it had come.");
      return undefined;
    }
  }

  async run() {
    for (;;) {
      const data = this.isFull ? undefined : await this.ask();
      if (data) {
        this.receive(data);
      }
      // A hidden tab's timers are slow, so catching up does not wait for one.
      if (!data?.more) {
        await new Promise((resolve) => setTimeout(resolve, data ? POLL_MILLISECONDS : 4 * POLL_MILLISECONDS));
      }
    }
  }
}
