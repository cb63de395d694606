import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { AgentDifferences } from './agent-differences';

test.each([
  ['editors_pick', 'Editor’s pick'],
  ['verified_maker', 'Verified maker'],
  ['archived', 'Archived'],
  ['sensitive', 'Sensitive'],
])('a clash over %s says what changed', (field, label) => {
  const seen = { status: 'approved', [field]: false };
  expect(renderToStaticMarkup(<AgentDifferences seen={seen} agent={{ ...seen, [field]: true }} />)).toContain(label);
});
