// The keys and buttons.
/// <reference path="debugger.js" />

/** @param {Debugger} page @param {boolean} back */
function stepMove(page, back) {
  page.step(
    page.events.filter((record) => record.kind === "move"),
    back,
  );
}

/** @param {Debugger} page @param {number} by */
function stepAgent(page, by) {
  const agents = page.agentList.items;
  page.choose(agents[agents.indexOf(page.agent) + by] ?? page.agent);
}

/** @param {Debugger} page @param {number} by */
function stepState(page, by) {
  const from = page.state ?? page.leaf;
  page.chooseState(page.tree.items[(from?.index ?? -1) + by] ?? from);
  page.tree.show(page.tree.items, page.state?.index ?? -1);
}

/** @param {Debugger} page */
function goToNextEntry(page) {
  page.cycle((record) => record.entered.some(({ path }) => path === page.path));
}

/** @param {Element} message */
function closeMessage(message) {
  message.toggleAttribute("hidden", true);
}

/**
 * Closes the messages, or if there are none, the reasons.
 * @param {Debugger} page
 */
function closeSomething(page) {
  const messages = document.querySelectorAll(".message:not([hidden])");
  messages.forEach(closeMessage);
  if (messages.length === 0) {
    page.chooseState(undefined);
  }
}

/**
 * The keys that mean something else while a list has the focus.
 * @param {Debugger} page @returns {Record<string, Record<string, () => void>>}
 */
function listKeys(page) {
  return {
    agents: { arrowup: () => stepAgent(page, -1), arrowdown: () => stepAgent(page, 1) },
    tree: { arrowup: () => stepState(page, -1), arrowdown: () => stepState(page, 1), enter: () => goToNextEntry(page) },
    source: {
      arrowup: () => page.source.chooseLine(page.source.line - 1, true),
      arrowdown: () => page.source.chooseLine(page.source.line + 1, true),
      b: () => page.source.toggleBreakpoint(),
    },
  };
}

/** @param {Debugger} page @param {boolean} shift @returns {Record<string, () => void>} */
function pageKeys(page, shift) {
  const ticks = shift ? 10 : 1;
  const problems = () => page.events.filter((record) => record.problem);
  return {
    arrowleft: () => page.goToX(page.x - ticks),
    arrowright: () => page.goToX(page.x + ticks),
    arrowup: () => page.step(page.listed, true, page.listed),
    arrowdown: () => page.step(page.listed, false),
    home: () => page.goToX(-Infinity),
    end: () => page.goToX(Infinity),
    m: () => stepMove(page, shift),
    p: () => page.step(problems(), shift),
    s: () => byId("tree").focus(),
    b: () => page.toggleBreakpoint(page.state),
    c: () => page.goOn(),
    escape: () => closeSomething(page),
    "[": () => stepAgent(page, -1),
    "]": () => stepAgent(page, 1),
    "+": () => page.timeline.zoom(2),
    "=": () => page.timeline.zoom(2),
    "-": () => page.timeline.zoom(0.5),
    0: () => page.timeline.zoom(0),
    "/": () => byId("search").focus(),
  };
}

/** @param {Debugger} page @param {KeyboardEvent} event */
function press(page, event) {
  if (event.target instanceof HTMLInputElement) {
    if (event.key === "Enter" && event.target.id === "search") {
      page.choose(page.agentList.items[0] ?? page.agent);
    }
    if (event.key === "Enter" || event.key === "Escape") {
      event.target.blur();
    }
    return;
  }
  const key = event.key.toLowerCase();
  const action = listKeys(page)[document.activeElement?.id ?? ""]?.[key] ?? pageKeys(page, event.shiftKey)[key];
  // AltGr, which some layouts need for brackets, comes as both Ctrl and Alt.
  if (action && event.ctrlKey === event.altKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
}

/** @param {Debugger} page @param {Element} target */
function click(page, target) {
  if (target.matches(".place")) {
    page.source.reveal(target.textContent ?? "");
  } else if (target.matches("button.agent")) {
    page.choose(page.trace.agents.find(({ label }) => label === target.getAttribute("data-label")) ?? page.agent);
  } else if (target.matches("button.event")) {
    page.goTo(page.trace.recordAt(Number(target.getAttribute("data-index"))));
  } else if (target.matches(".message > button") && target.parentElement) {
    closeMessage(target.parentElement);
  }
}

/** @param {Debugger} page */
function listen(page) {
  const buttons = {
    "previous-tick": () => page.goToX(page.x - 1),
    "next-tick": () => page.goToX(page.x + 1),
    "previous-move": () => stepMove(page, true),
    "next-move": () => stepMove(page, false),
    "next-entry": () => goToNextEntry(page),
    "close-why": () => page.chooseState(undefined),
    continue: () => page.goOn(),
    live: () => page.goToX(page.following ? page.x : Infinity),
  };
  Object.entries(buttons).forEach(([id, action]) => byId(id).addEventListener("click", action));
  document.addEventListener("keydown", (event) => press(page, event));
  document.addEventListener("click", ({ target }) => click(page, /** @type {Element} */ (target)));
  byId("tree").addEventListener("dblclick", () => goToNextEntry(page));
  byId("search").addEventListener("input", () => page.showAgents(true));
  byId("filter").addEventListener("input", () => {
    page.filter();
    page.show();
  });
  addEventListener("hashchange", () => page.followAddress());
}
