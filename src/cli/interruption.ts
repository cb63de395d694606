/** Aborts at Ctrl-C or SIGTERM, in place of ending the process. A second Ctrl-C does end it. */
export function abortOnInterrupt(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  return stop.signal;
}
