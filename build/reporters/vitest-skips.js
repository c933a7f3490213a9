import { skipReport } from './skips.js';

/** @param {import('vitest/node').TestCase} test */
function reasonFor(test) {
  const result = test.result();
  const note = result.state === 'skipped' ? result.note : undefined;
  // A test that skips itself leaves a note, so one without was never started.
  return note ?? 'Not started: left out by a filter, or its suite did not run';
}

/** @type {import('vitest/node').Reporter} */
export const skipReporter = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap(({ children }) => [...children.allTests('skipped')]);
    console.log(skipReport(skipped.map(reasonFor)));
  },
};
