// Makes what the package holds, in made/: the extension, the graph's page, and the licences of all that is in them.
const esbuild = require("esbuild");
const fs = require("fs");
const path = require("path");

process.chdir(__dirname);
const common = { bundle: true, minify: true, outdir: "made" };
esbuild.buildSync({ ...common, entryPoints: ["src/extension.js"], platform: "node", external: ["vscode"] });
esbuild.buildSync({ ...common, entryPoints: ["page/graph.js", "page/graph.css"], format: "esm" });

/** @type {Record<string, {dev?: boolean, license?: string}>} */
const packages = JSON.parse(fs.readFileSync("package-lock.json", "utf8")).packages;
const licences = [fs.readFileSync("../../LICENSE", "utf8")];
for (const [folder, { dev, license }] of Object.entries(packages)) {
  if (folder && !dev) {
    const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const terms = file ? fs.readFileSync(path.join(folder, file), "utf8") : `${license} licence.\n`;
    licences.push(`${folder.replace(/.*node_modules\//, "")}\n\n${terms}`);
  }
}
licences.push("@viz-js/viz holds Graphviz (Eclipse Public License; source at graphviz.org) and Expat (MIT licence).\n");
fs.writeFileSync("made/LICENSE.txt", licences.join("\n----\n\n"));
