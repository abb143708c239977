// Starts the page.
/// <reference path="controls.js" />
/// <reference path="live.js" />

function startDebugger() {
  /** @type {TraceData} */
  const data = JSON.parse(byId("data").textContent ?? "");
  document.title = `${data.title} · npc`;
  byId("title").textContent = data.title;
  showMessage("banner", data.banner);

  const trace = new Trace();
  trace.append(data);
  const page = new Debugger(trace);
  listen(page);
  if (data.live) {
    void new LiveFeed(page).run();
  } else {
    page.setCursor(data.atEnd ? Infinity : -Infinity);
    page.followAddress();
  }
}

startDebugger();
