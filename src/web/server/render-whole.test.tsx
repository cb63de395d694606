import { Suspense, use } from 'react';
import { expect, test } from 'vitest';
import { renderWhole } from './render-whole.server';

const Later = ({ text }) => <p>{use(text)}</p>;

const waitingFor = (text) => (
  <main>
    <Suspense fallback="Waiting">
      <Later text={text} />
    </Suspense>
  </main>
);

test('a large part that suspends stands in its place, with its text whole and no script', async () => {
  const words = '🤖 똠방각하 <b> '.repeat(5000);
  const html = await renderWhole(waitingFor(new Promise((resolve) => setImmediate(resolve, words))), 'nonce');
  expect(html).toBe(`<main><!--$--><p>${'🤖 똠방각하 &lt;b&gt; '.repeat(5000)}</p><!--/$--></main>`);
});

test('a part that fails fails the page, and leaves no fallback in it', async () => {
  const failing = new Promise((_resolve, reject) => setImmediate(reject, new Error('No data')));
  await expect(renderWhole(waitingFor(failing), 'nonce')).rejects.toThrow('No data');
});
