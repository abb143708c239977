// Draws the DOT that src/graph.js sends, and tells it of clicks.
import { instance } from "@viz-js/viz";

/** @typedef {{id: string, path: string, lit: boolean}} State */

const READABLE = 0.7;
const editor = acquireVsCodeApi();
/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const picture = element("picture");
let drawn = "";
/** 0 until the user zooms. */
let chosenZoom = 0;

function fittingZoom() {
  const box = picture.querySelector("svg")?.viewBox.baseVal;
  return box ? Math.min(1.3, (picture.clientWidth - 8) / box.width, (picture.clientHeight - 8) / box.height) : 1;
}

function zoom() {
  return chosenZoom || Math.max(READABLE, fittingZoom());
}

function resize() {
  const svg = picture.querySelector("svg");
  svg?.setAttribute("width", `${svg.viewBox.baseVal.width * zoom()}`);
  svg?.setAttribute("height", `${svg.viewBox.baseVal.height * zoom()}`);
}

/** @param {number} wanted */
function zoomTo(wanted) {
  chosenZoom = Math.min(4, Math.max(0.02, wanted));
  resize();
  showLit();
}

function showLit() {
  picture.querySelector(".lit")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {string} id */
function light(id) {
  picture.querySelectorAll(".node").forEach((node) => node.classList.toggle("lit", node.id === id));
  showLit();
}

/**
 * Graphviz gives each node its name as its title.
 * @param {SVGSVGElement} svg @param {State[]} states
 */
function makeButtons(svg, states) {
  for (const node of svg.querySelectorAll(".node")) {
    const name = node.querySelector("title")?.textContent;
    const state = states.find(({ id }) => id === name);
    if (state) {
      const choose = () => {
        light(state.id);
        editor.postMessage({ clicked: state.id });
      };
      node.id = state.id;
      node.setAttribute("role", "button");
      node.setAttribute("tabindex", "0");
      node.setAttribute("aria-label", state.path || "the root");
      node.addEventListener("click", choose);
      node.addEventListener("keydown", (event) => /** @type {KeyboardEvent} */ (event).key === "Enter" && choose());
    }
  }
  svg.querySelectorAll("title").forEach((title) => title.remove());
}

/**
 * Graphviz leaves room for Helvetica, whose digits are 0.556 em wide. The font that stands in for it may be wider.
 * @param {SVGSVGElement} svg
 */
function fitText(svg) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  for (const text of svg.querySelectorAll("text")) {
    ruler.font = `${text.getAttribute("font-weight") ?? ""} 1000px ${text.getAttribute("font-family")}`;
    const scale = Math.min(1, 556 / ruler.measureText("0").width);
    text.setAttribute("font-size", `${Number(text.getAttribute("font-size")) * scale}`);
  }
}

/** @param {import("@viz-js/viz").Viz} viz @param {{note: string, dot: string, states: State[]}} message */
function show(viz, { note, dot, states }) {
  element("note").textContent = note;
  picture.classList.toggle("stale", note !== "");
  if (dot !== drawn) {
    const { scrollLeft, scrollTop } = picture;
    const svgs = dot ? [viz.renderSVGElement(dot)] : [];
    svgs.forEach((svg) => makeButtons(svg, states));
    svgs.forEach(fitText);
    picture.replaceChildren(...svgs);
    drawn = dot;
    resize();
    picture.scrollTo(scrollLeft, scrollTop);
  }
  light(states.find(({ lit }) => lit)?.id ?? "");
}

element("smaller").onclick = () => zoomTo(zoom() / 1.25);
element("larger").onclick = () => zoomTo(zoom() * 1.25);
element("fit").onclick = () => zoomTo(fittingZoom());
addEventListener("resize", resize);
addEventListener("error", ({ message }) => (element("note").textContent = `It cannot be drawn: ${message}`));
instance().then((viz) => {
  addEventListener("message", ({ data }) => show(viz, data));
  editor.postMessage({});
});
