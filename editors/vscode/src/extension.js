const vscode = require("vscode");
const { Graph } = require("./graph");
const { Server } = require("./server");
const { registerTasks } = require("./tasks");
const { Tests } = require("./tests");

/** @type {Server | undefined} */
let running;

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const server = (running = new Server());
  new Tests(server, context.subscriptions);
  new Graph(server, context);
  context.subscriptions.push(
    server.log,
    registerTasks(),
    vscode.commands.registerCommand("npc.restartServer", () => server.restart()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("npc.path") || change.affectsConfiguration("npc.importFolders")) {
        void server.restart();
      }
    }),
  );
  return server.restart();
}

function deactivate() {
  return running?.stop();
}

module.exports = { activate, deactivate };
