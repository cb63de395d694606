import { renderToStaticMarkup } from 'react-dom/server';
import { createMemoryRouter, RouterProvider } from 'react-router';
import { expect, test } from 'vitest';
import { ROLE_PERMISSIONS } from '~/shared/domain/site/permissions';
import { DuplicateList } from './agents/duplicate-list';
import { ListingPanel } from './agents/listing-panel';
import { CommentRows } from './comment-rows';
import { CheckerNotice } from './health/checker-notice';
import { VoteGroupPanel } from './integrity/vote-group';

function shownTo(role, element) {
  const id = 'routes/admin-layout';
  const hydrationData = { loaderData: { [id]: { permissions: ROLE_PERMISSIONS[role] } } };
  const router = createMemoryRouter([{ id, path: '/', loader: () => null, element }], { hydrationData });
  return renderToStaticMarkup(<RouterProvider router={router} />);
}

const created_at = '2027-03-01T12:00:00Z';
const agent = { id: 'a1', name: 'Scribe', status: 'approved', upvotes: 0, views: 0, clicks: 0, votes: 9, created_at };
const comment = { id: 'c1', agent_id: 'a1', agent_name: 'Scribe', content: 'Good', state: 'visible', created_at };
const group = { state: 'held', proven: 0, agents: [agent], days: [], created_at };

test.each([
  ['moderator', '/admin/agents/a1', 'a comment', <CommentRows key="" comments={[comment]} />],
  ['moderator', '/admin/agents/a1', 'a group of votes', <VoteGroupPanel key="" group={group} />],
  ['moderator', '/admin/agents/a1', 'a duplicate', <DuplicateList key="" duplicates={[agent]} />],
  ['editor', '/admin/comments', 'an agent', <ListingPanel key="" agent={agent} />],
  ['editor', '/admin/jobs', 'a stalled checker', <CheckerNotice key="" checker={{ state: 'stalled' }} />],
])('the role %s, which may not open %s, gets no link there from %s', (role, path, _from, element) => {
  expect(shownTo('owner', element)).toContain(`href="${path}`);
  expect(shownTo(role, element)).not.toContain(`href="${path}`);
});

test('the words stay where their link goes', () => {
  expect(shownTo('moderator', <CommentRows comments={[comment]} />)).toContain('Scribe');
});
