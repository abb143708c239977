// Small pieces of the page. Text from a trace only ever becomes a text node.

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {string} className @param {...(Node | string)} children */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Steps of the golden ratio keep neighbours apart. Reds and oranges are left to problems.
 * @param {{index: number}} state
 */
function hueOf(state) {
  return Math.round(55 + ((state.index * 0.618034 + 0.35) % 1) * 265);
}

const ROW_HEIGHT = 22;

/**
 * A scrolling list that has elements only for the rows in sight.
 * @template T
 */
class RowList {
  /** @param {HTMLElement} element @param {(item: T) => HTMLElement} makeRow @param {(item: T) => void} pick */
  constructor(element, makeRow, pick) {
    this.element = element;
    this.makeRow = makeRow;
    this.pick = pick;
    /** @type {T[]} */
    this.items = [];
    this.rows = make("div", "rows");
    this.top = -1;
    element.append(this.rows);
    element.addEventListener("scroll", () => element.scrollTop !== this.top && this.draw());
    new ResizeObserver(() => this.draw()).observe(element);
  }

  /** @param {T[]} items @param {number} revealed the row to scroll into sight, or -1 */
  show(items, revealed) {
    this.items = items;
    this.rows.style.height = `${items.length * ROW_HEIGHT}px`;
    if (revealed >= 0) {
      const height = this.element.clientHeight;
      const margin = Math.min(3 * ROW_HEIGHT, Math.max(0, (height - ROW_HEIGHT) / 2));
      const top = revealed * ROW_HEIGHT;
      const scrolled = Math.max(this.element.scrollTop, top + ROW_HEIGHT + margin - height);
      this.element.scrollTop = Math.min(scrolled, top - margin);
    }
    this.draw();
  }

  draw() {
    this.top = this.element.scrollTop;
    const first = Math.max(0, Math.floor(this.top / ROW_HEIGHT) - 2);
    const end = first + Math.ceil(this.element.clientHeight / ROW_HEIGHT) + 5;
    const rows = this.items.slice(first, end).map((item, i) => {
      const row = this.makeRow(item);
      row.style.top = `${(first + i) * ROW_HEIGHT}px`;
      row.addEventListener("click", () => this.pick(item));
      return row;
    });
    this.rows.replaceChildren(...rows);
  }
}
