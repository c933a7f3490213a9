import { skipReport } from './skips.js';

/** @param {import('@playwright/test/reporter').TestCase} test */
function reasonFor({ annotations }) {
  const skip = annotations.find(({ type }) => type === 'skip' || type === 'fixme');
  return skip ? skip.description : 'Not started: the run or its group stopped early';
}

export default class SkipReporter {
  /** @type {import('@playwright/test/reporter').Suite | undefined} */
  #suite;

  /**
   * @param {unknown} _config
   * @param {import('@playwright/test/reporter').Suite} suite
   */
  onBegin(_config, suite) {
    this.#suite = suite;
  }

  onEnd() {
    const skipped = this.#suite?.allTests().filter((test) => test.outcome() === 'skipped') ?? [];
    console.log(skipReport(skipped.map(reasonFor)));
  }
}
