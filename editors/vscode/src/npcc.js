// Finding npcc, and saying how to get it.
const os = require("os");
const path = require("path");
const vscode = require("vscode");
const which = require("which");

const HOW_TO_GET =
  "Install a package of npc, or run ./dev build in npc's source folder. " +
  "Then put npcc on PATH, or name it in the setting npc.path.";

function firstFolder() {
  return vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? os.homedir();
}

/** @param {string} written a path in a setting */
function expand(written) {
  return written
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .replace(/^~(?=[\\/])/, os.homedir)
    .replace("${workspaceFolder}", firstFolder);
}

/** The program's path. Throws an Error for the user if there is none. */
async function findNpcc() {
  const named = expand(vscode.workspace.getConfiguration("npc").get("path", ""));
  const wanted = /[\\/]/.test(named) ? path.resolve(firstFolder(), named) : named || "npcc";
  const found = await which(wanted, { nothrow: true });
  if (!found) {
    throw new Error(
      `${named ? `npc.path names ${wanted}, which is no program.` : "npcc is not on PATH."} ${HOW_TO_GET}`,
    );
  }
  return found;
}

function importArguments() {
  /** @type {string[]} */
  const folders = vscode.workspace.getConfiguration("npc").get("importFolders", []);
  return folders.flatMap((folder) => ["-I", path.resolve(firstFolder(), expand(folder))]);
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

module.exports = { HOW_TO_GET, findNpcc, importArguments, messageOf };
