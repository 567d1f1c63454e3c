export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);
export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const ms = (value) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const spread = (values, share = 0.95) =>
  `median ${ms(median(values))}, ${share * 100}% ${ms(percentile(values, share))}, worst ${ms(percentile(values, 1))}`;

/** One figure: what was measured, each beside its baselines. */
export function report(figure, target, rows) {
  const width = Math.max(...Object.keys(rows).map((name) => name.length));
  const lines = Object.entries(rows).map(([name, result]) => `  ${name.padEnd(width)}  ${result}`);
  console.log(["", figure, `  target: ${target}`, ...lines].join("\n"));
}
