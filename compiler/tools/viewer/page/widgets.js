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

/**
 * Keeps the children that have not changed, so that a live page can be clicked and its text selected.
 * @param {HTMLElement} parent @param {Node[]} children
 */
function setChildren(parent, children) {
  children.forEach((child, i) => {
    const old = parent.childNodes[i];
    if (!old) {
      parent.append(child);
    } else if (!old.isEqualNode(child)) {
      old.replaceWith(child);
    }
  });
  while (parent.childNodes.length > children.length) {
    parent.lastChild?.remove();
  }
}

/**
 * Shows a message that can be closed, or with "" hides it. One that was closed stays so until it changes.
 * @param {string} id
 * @param {string} text
 */
function showMessage(id, text) {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
    /** @type {HTMLElement} */ (byId(id).parentElement).hidden = text === "";
  }
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

const ROW_HEIGHT = 20;

/** Firefox ignores a height past 17 million pixels, and places elements less exactly well before that. */
const MAX_LIST_HEIGHT = 4000000;

/**
 * A scrolling list that has elements only for the rows in sight. A longer list than MAX_LIST_HEIGHT scrolls by more
 * than a pixel for each pixel of its scrollbar's travel.
 * @template T
 */
class RowList {
  /**
   * @param {HTMLElement} element @param {(item: T, row: number) => HTMLElement} makeRow
   * @param {(item: T, row: number, target: Element) => void} pick
   */
  constructor(element, makeRow, pick) {
    this.element = element;
    this.makeRow = makeRow;
    /** @type {T[]} */
    this.items = [];
    this.rows = make("div", "rows");
    /** How far down the rows the sight begins, and the element's scrollTop for that. */
    this.top = 0;
    this.scrolled = 0;
    element.append(this.rows);
    element.addEventListener("scroll", () => this.draw());
    element.addEventListener("click", ({ target }) => {
      const row = Number(/** @type {Element} */ (target).closest(".row")?.getAttribute("data-row"));
      if (row in this.items) {
        pick(this.items[row], row, /** @type {Element} */ (target));
      }
    });
    new ResizeObserver(() => this.draw()).observe(element);
  }

  get scale() {
    const sight = this.element.clientHeight;
    return Math.max(1, (this.items.length * ROW_HEIGHT - sight) / (MAX_LIST_HEIGHT - sight));
  }

  /** @param {T[]} items @param {number} revealed the row to scroll into sight, or -1 */
  show(items, revealed) {
    this.followScrollbar();
    this.items = items;
    this.rows.style.height = `${Math.min(items.length * ROW_HEIGHT, MAX_LIST_HEIGHT)}px`;
    const sight = this.element.clientHeight;
    let top = this.top;
    if (revealed >= 0) {
      const margin = Math.min(3 * ROW_HEIGHT, Math.max(0, (sight - ROW_HEIGHT) / 2));
      top = Math.min(Math.max(top, (revealed + 1) * ROW_HEIGHT + margin - sight), revealed * ROW_HEIGHT - margin);
    }
    top = Math.round(Math.max(0, Math.min(top, items.length * ROW_HEIGHT - sight)));
    if (top !== this.top) {
      this.top = top;
      this.element.scrollTop = top / this.scale;
      this.scrolled = this.element.scrollTop;
    }
    this.draw();
  }

  followScrollbar() {
    if (this.element.scrollTop !== this.scrolled) {
      this.scrolled = this.element.scrollTop;
      this.top = Math.round(this.scrolled * this.scale);
    }
  }

  draw() {
    this.followScrollbar();
    const first = Math.max(0, Math.floor(this.top / ROW_HEIGHT) - 2);
    const end = first + Math.ceil(this.element.clientHeight / ROW_HEIGHT) + 5;
    const rows = this.items.slice(first, end).map((item, i) => {
      const row = this.makeRow(item, first + i);
      row.id = `${this.element.id}-${first + i}`;
      row.dataset.row = `${first + i}`;
      row.style.top = `${(first + i) * ROW_HEIGHT - this.top + this.scrolled}px`;
      row.setAttribute("role", "option");
      row.setAttribute("aria-selected", `${row.classList.contains("current")}`);
      return row;
    });
    setChildren(this.rows, rows);
    this.element.setAttribute("aria-activedescendant", rows.find((row) => row.matches(".current"))?.id ?? "");
  }
}
