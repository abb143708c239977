// The life of `npcc lsp`.
const { execFile } = require("child_process");
const vscode = require("vscode");
const { LanguageClient, State } = require("vscode-languageclient/node");
const { HOW_TO_GET, findNpcc, importArguments, messageOf } = require("./npcc");

/**
 * A server whose input ends at once says nothing. An npcc that has none says why.
 * @param {string} npcc @param {string[]} args @returns {Promise<void>}
 */
function tryServer(npcc, args) {
  return new Promise((resolve, reject) => {
    const trial = execFile(npcc, args, (error, _, stderr) => {
      const why = stderr.split("\n")[0] || (typeof error?.code === "string" ? error.message : "");
      why ? reject(new Error(`${npcc} cannot serve an editor (${why}). ${HOW_TO_GET}`)) : resolve();
    });
    trial.stdin?.end();
  });
}

/** @param {string} problem */
async function offerSetting(problem) {
  if (await vscode.window.showErrorMessage(problem, "Open Setting")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "npc.path");
  }
}

class Server {
  constructor() {
    /** @type {LanguageClient | undefined} */
    this.client = undefined;
    /** Why there is no client. */
    this.problem = "npcc has not started.";
    this.log = vscode.window.createOutputChannel("npc");
    this.started = new vscode.EventEmitter();
    /** Starts and stops take turns. */
    this.settled = Promise.resolve();
  }

  restart() {
    return (this.settled = this.stop().then(() => this.start()));
  }

  stop() {
    return (this.settled = this.settled.then(async () => {
      const client = this.client;
      this.client = undefined;
      await client?.dispose().catch((error) => this.log.appendLine(messageOf(error)));
    }));
  }

  async start() {
    try {
      const command = await findNpcc();
      const args = ["lsp", ...importArguments()];
      await tryServer(command, args);
      const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "npc" }));
      const options = { documentSelector, outputChannel: this.log, initializationOptions: { debugger: true } };
      const client = new LanguageClient("npc", "npcc", { command, args }, options);
      client.onDidChangeState(({ newState }) => newState === State.Running && this.started.fire(undefined));
      await client.start();
      this.client = client;
    } catch (error) {
      this.problem = messageOf(error);
      void offerSetting(this.problem);
    }
  }

  /**
   * docs/editors.md has the methods. Rejects with an Error for the user.
   * @param {string} method @param {vscode.Uri | undefined} uri @param {object} params @returns {Promise<any>}
   */
  async ask(method, uri, params = {}) {
    await this.settled;
    if (!this.client) {
      throw new Error(this.problem);
    }
    return this.client.sendRequest(method, { ...params, textDocument: uri && { uri: uri.toString() } });
  }
}

/** @typedef {import("vscode-languageclient").Location} Place */

/** @param {Place} place */
function locationOf({ uri, range: { start, end } }) {
  return new vscode.Location(
    vscode.Uri.parse(uri),
    new vscode.Range(start.line, start.character, end.line, end.character),
  );
}

module.exports = { Server, locationOf };
