const QUIET_MS = 150;

/**
 * A function that does the work once it has not been called for a moment.
 * @param {() => unknown} work
 */
function whenQuiet(work) {
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, QUIET_MS);
  };
}

module.exports = { whenQuiet };
