export function quantile(samples, share) {
  return samples.toSorted((first, second) => first - second)[
    Math.floor((samples.length - 1) * share)
  ];
}

export const median = (samples) => quantile(samples, 0.5);

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Prints rows of figures. A benchmark reports; it never fails on a time. */
export function report(title, rows) {
  const rounded = (value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
  const cells = (row) =>
    Object.fromEntries(Object.entries(row).map(([key, value]) => [key, rounded(value)]));
  console.log(`\n${title}`);
  console.table(rows.map(cells));
}
