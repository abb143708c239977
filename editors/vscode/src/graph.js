// The graph beside the text. page/graph.js draws it.
const vscode = require("vscode");
const { messageOf } = require("./npcc");
const { locationOf } = require("./server");
const { whenQuiet } = require("./quiet");

/** @typedef {{id: string, path: string, location: import("./server").Place, lit: boolean}} State */
/** @typedef {{behavior: string, dot: string, states: State[]}} Picture */

/** @param {vscode.Webview} webview @param {vscode.Uri} folder */
function pageFor(webview, folder) {
  const made = webview.asWebviewUri(folder);
  const own = webview.cspSource;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src ${own}; script-src ${own} 'wasm-unsafe-eval'">
<link rel="stylesheet" href="${made}/graph.css">
</head>
<body>
<header>
  <span id="note" role="status"></span>
  <button id="smaller" aria-label="Zoom out">−</button>
  <button id="larger" aria-label="Zoom in">+</button>
  <button id="fit">Fit</button>
</header>
<main id="picture"></main>
<script type="module" src="${made}/graph.js"></script>
</body>
</html>`;
}

class Graph {
  /** @param {import("./server").Server} server @param {vscode.ExtensionContext} context */
  constructor(server, context) {
    this.server = server;
    this.folder = vscode.Uri.joinPath(context.extensionUri, "made");
    /** @type {vscode.WebviewPanel | undefined} */
    this.panel = undefined;
    /**
     * The last editor of a .npc file.
     * @type {vscode.TextEditor | undefined}
     */
    this.editor = undefined;
    /**
     * What is drawn, and for which file.
     * @type {Picture & {uri: vscode.Uri} | undefined}
     */
    this.shown = undefined;
    /**
     * Where the last click led. The picture stays while the cursor does, though that be in a base.
     * @type {vscode.Location | undefined}
     */
    this.jumped = undefined;
    this.asked = 0;
    const refresh = whenQuiet(() => this.refresh());
    /** @param {vscode.TextEditor | undefined} editor */
    const follow = (editor) => {
      if (editor?.document.languageId === "npc") {
        this.editor = editor;
        refresh();
      }
    };
    follow(vscode.window.activeTextEditor);
    context.subscriptions.push(
      vscode.commands.registerCommand("npc.showGraph", () => this.show()),
      vscode.window.onDidChangeActiveTextEditor(follow),
      vscode.window.onDidChangeTextEditorSelection(() => follow(vscode.window.activeTextEditor)),
      vscode.workspace.onDidOpenTextDocument(() => follow(vscode.window.activeTextEditor)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document.languageId === "npc") {
          this.jumped = undefined;
          refresh();
        }
      }),
      server.started.event(refresh),
    );
  }

  show() {
    if (this.panel) {
      this.panel.reveal(undefined, true);
      return;
    }
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [this.folder] };
    this.panel = vscode.window.createWebviewPanel("npc.graph", "Graph", beside, options);
    this.panel.onDidDispose(() => (this.panel = this.shown = this.jumped = undefined));
    this.panel.webview.onDidReceiveMessage(({ clicked }) => (clicked ? this.jump(clicked) : this.refresh()));
    this.panel.webview.html = pageFor(this.panel.webview, this.folder);
  }

  async refresh() {
    if (!this.panel || !this.editor) {
      return;
    }
    const { uri } = this.editor.document;
    const cursor = this.editor.selection.active;
    if (`${this.jumped?.uri}` === `${uri}` && this.jumped?.range.contains(cursor)) {
      return;
    }
    this.jumped = undefined;
    const turn = ++this.asked;
    const before = `${this.shown?.uri}` === `${uri}` ? this.shown : undefined;
    const params = { position: { line: cursor.line, character: cursor.character }, behavior: before?.behavior };
    /** @type {Picture | string} */
    const answer =
      (await this.server.ask("npc/graph", uri, params).catch(messageOf)) ?? "There is no behavior to draw.";
    if (turn !== this.asked || !this.panel) {
      return;
    }
    if (typeof answer === "string") {
      this.shown = before;
      await this.panel.webview.postMessage({ note: answer, dot: before?.dot ?? "", states: before?.states ?? [] });
      return;
    }
    this.shown = { ...answer, uri };
    this.panel.title = `Graph: ${answer.behavior}`;
    await this.panel.webview.postMessage({ ...answer, note: "" });
  }

  /** @param {string} id */
  async jump(id) {
    const state = this.shown?.states.find((each) => each.id === id);
    if (state) {
      this.jumped = locationOf(state.location);
      const viewColumn = this.editor?.viewColumn ?? vscode.ViewColumn.One;
      await vscode.window.showTextDocument(this.jumped.uri, { viewColumn, selection: this.jumped.range });
    }
  }
}

module.exports = { Graph };
