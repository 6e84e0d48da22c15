/** Passes on progress only when it has grown by a hundredth, since each report is a message to the page. */
export function inSteps(report: (fraction: number) => void): (fraction: number) => void {
  let reported = 0;
  return (fraction) => {
    if (fraction - reported < 0.01) return;
    reported = fraction;
    report(fraction);
  };
}
