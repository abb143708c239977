// Tests in the Test Explorer, and in the debugger.
const vscode = require("vscode");
const { messageOf } = require("./npcc");
const { locationOf } = require("./server");
const { whenQuiet } = require("./quiet");

/** @typedef {import("./server").Place} Place */
/** @typedef {{passed: boolean, message: string, details: string, location: Place, page?: string}} Outcome */

/** @param {vscode.TestItemCollection} items */
function listOf(items) {
  return [...items].map(([, item]) => item);
}

class Tests {
  /** @param {import("./server").Server} server @param {vscode.Disposable[]} owned */
  constructor(server, owned) {
    this.server = server;
    this.controller = vscode.tests.createTestController("npc", "npc");
    /** @type {vscode.WebviewPanel | undefined} */
    this.debugger = undefined;
    /**
     * The files that were edited since they were listed.
     * @type {Set<vscode.Uri>}
     */
    const edited = new Set();
    const listAll = whenQuiet(() => this.list(undefined));
    const listEdited = whenQuiet(() => edited.forEach((uri) => edited.delete(uri) && this.list(uri)));
    /** @param {vscode.TextDocument} document */
    const noteEdit = ({ languageId, uri }) => {
      if (languageId === "npc" && ["file", "untitled"].includes(uri.scheme)) {
        edited.add(uri);
        listEdited();
      }
    };
    const { Run, Debug } = vscode.TestRunProfileKind;
    this.controller.refreshHandler = () => this.list(undefined);
    this.controller.createRunProfile("Run", Run, (request, token) => this.run(request, token, false), true);
    this.controller.createRunProfile("Debug", Debug, (request, token) => this.run(request, token, true), true);
    const watcher = vscode.workspace.createFileSystemWatcher("**/*.npc");
    owned.push(
      this.controller,
      watcher,
      ...[watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete].map((event) => event(listAll)),
      server.started.event(listAll),
      vscode.workspace.onDidChangeWorkspaceFolders(listAll),
      vscode.workspace.onDidCloseTextDocument(({ languageId }) => languageId === "npc" && listAll()),
      vscode.workspace.onDidOpenTextDocument(noteEdit),
      vscode.workspace.onDidChangeTextDocument(({ document }) => noteEdit(document)),
      vscode.commands.registerCommand("npc.debugTest", (uri, name, line) =>
        this.debug(vscode.Uri.parse(uri), name, line).catch((error) =>
          vscode.window.showErrorMessage(messageOf(error)),
        ),
      ),
    );
  }

  /** @param {vscode.Uri | undefined} only a file, or else all of the workspace */
  async list(only) {
    /** @type {(Place & {name: string})[]} */
    const tests = await this.server.ask("npc/tests", only).catch(() => []);
    const { items } = this.controller;
    /** @type {Map<string, vscode.TestItem[]>} */
    const byFile = new Map((only ? [only.toString()] : listOf(items).map(({ id }) => id)).map((id) => [id, []]));
    for (const test of tests) {
      const { uri, range } = locationOf(test);
      const siblings = byFile.get(uri.toString()) ?? [];
      const namesakes = siblings.filter(({ label }) => label === test.name).length;
      const item = this.controller.createTestItem(`${namesakes} ${test.name}`, test.name, uri);
      item.range = range;
      byFile.set(uri.toString(), [...siblings, item]);
    }
    for (const [id, children] of byFile) {
      const uri = vscode.Uri.parse(id);
      const file = items.get(id) ?? this.controller.createTestItem(id, vscode.workspace.asRelativePath(uri), uri);
      file.children.replace(children);
      children.length > 0 ? items.add(file) : items.delete(id);
    }
  }

  /**
   * Debugging several tests opens the first that fails, or the first if none does.
   * @param {vscode.TestRunRequest} request @param {vscode.CancellationToken} token @param {boolean} debugs
   */
  async run(request, token, debugs) {
    /** @type {(item: vscode.TestItem) => vscode.TestItem[]} */
    const testsIn = (item) =>
      request.exclude?.includes(item) ? [] : item.parent ? [item] : listOf(item.children).flatMap(testsIn);
    const tests = (request.include ?? listOf(this.controller.items)).flatMap(testsIn);
    const run = this.controller.createTestRun(request);
    tests.forEach((test) => run.enqueued(test));
    /** @type {vscode.TestItem | undefined} */
    let firstFailed;
    for (const test of tests) {
      if (token.isCancellationRequested) {
        run.skipped(test);
      } else if (!(await this.runOne(run, test))) {
        firstFailed ??= test;
      }
    }
    run.end();
    const shown = firstFailed ?? tests[0];
    if (debugs && shown && !token.isCancellationRequested) {
      await vscode.commands.executeCommand("npc.debugTest", `${shown.uri}`, shown.label, shown.range?.start.line);
    }
  }

  /**
   * Answers whether it passed.
   * @param {vscode.TestRun} run @param {vscode.TestItem} test
   */
  async runOne(run, test) {
    run.started(test);
    try {
      /** @type {Outcome} */
      const outcome = await this.server.ask("npc/runTest", test.uri, {
        name: test.label,
        line: test.range?.start.line,
      });
      const report = `${outcome.message}\n${outcome.details}`.trim();
      const lines = outcome.passed ? `passed: ${test.label}\n` : `FAILED: ${test.label}\n${report}\n`;
      run.appendOutput(lines.replace(/\n/g, "\r\n"), undefined, test);
      if (outcome.passed) {
        run.passed(test);
        return true;
      }
      const message = new vscode.TestMessage(report);
      message.location = locationOf(outcome.location);
      run.failed(test, message);
    } catch (error) {
      run.errored(test, new vscode.TestMessage(messageOf(error)));
    }
    return false;
  }

  /** @param {vscode.Uri} uri @param {string} name @param {number} line */
  async debug(uri, name, line) {
    /** @type {Outcome} */
    const { page = "" } = await this.server.ask("npc/runTest", uri, { name, line, page: true });
    this.debugger?.dispose();
    const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] };
    this.debugger = vscode.window.createWebviewPanel(
      "npc.debugger",
      `Debug: ${name}`,
      vscode.ViewColumn.Active,
      options,
    );
    this.debugger.webview.html = page.replace("<body>", '<body style="padding: 0">');
  }
}

module.exports = { Tests };
