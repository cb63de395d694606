/** Runs work once all that it was given earlier has ended, whether well or not. */
export type Queue = <Result>(work: () => Promise<Result>) => Promise<Result>;

export function oneAtATime(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const turn = last.then(() => work());
    last = turn.catch(() => {});
    return turn;
  };
}
