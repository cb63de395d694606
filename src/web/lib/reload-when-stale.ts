import type { ShouldRevalidateFunction } from 'react-router';

/** An editor's `shouldRevalidate`. The router keeps a page's data after a refusal, which a clash has shown to be old. */
export const reloadWhenStale: ShouldRevalidateFunction = ({ actionStatus, defaultShouldRevalidate }) =>
  actionStatus === 412 || defaultShouldRevalidate;

/** A queue's `shouldRevalidate`. A refused decision usually means that a colleague has made it first. */
export const reloadWhenDecided: ShouldRevalidateFunction = ({ actionStatus = 200, defaultShouldRevalidate }) =>
  [404, 409, 412].includes(actionStatus) || defaultShouldRevalidate;
