// Tasks of the type `npcc`, which run the same program as the server.
const vscode = require("vscode");
const { findNpcc, importArguments, messageOf } = require("./npcc");

/** @param {string} problem */
function failWith(problem) {
  return new vscode.CustomExecution(async () => {
    /** @type {vscode.EventEmitter<string>} */
    const written = new vscode.EventEmitter();
    /** @type {vscode.EventEmitter<number>} */
    const ended = new vscode.EventEmitter();
    const open = () => {
      written.fire(`${problem}\r\n`);
      ended.fire(1);
    };
    return { onDidWrite: written.event, onDidClose: ended.event, open, close() {} };
  });
}

/** @param {vscode.TaskDefinition} definition @param {vscode.Task["scope"]} scope @param {string} name */
async function makeTask(definition, scope, name) {
  const [command = "help", ...rest] = definition.args ?? [];
  const execution = await findNpcc().then(
    (npcc) => new vscode.ProcessExecution(npcc, [command, ...importArguments(), ...rest]),
    (error) => failWith(messageOf(error)),
  );
  return new vscode.Task(definition, scope ?? vscode.TaskScope.Workspace, name, "npcc", execution, "$npcc");
}

function registerTasks() {
  /** @param {string} command */
  const onOpenFile = (command) =>
    makeTask({ type: "npcc", args: [command, "${file}"] }, undefined, `${command} the open file`);
  return vscode.tasks.registerTaskProvider("npcc", {
    provideTasks: () => Promise.all(["check", "test"].map(onOpenFile)),
    resolveTask: (task) => makeTask(task.definition, task.scope, task.name),
  });
}

module.exports = { registerTasks };
