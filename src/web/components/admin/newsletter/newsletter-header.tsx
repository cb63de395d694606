import type { ReactNode } from 'react';
import { PageHeader } from '~/web/ui/page-header';
import { Tabs } from '~/web/ui/tabs';

export function NewsletterHeader({ tab, readers }: { tab: 'digest' | 'subscribers'; readers: number }): ReactNode {
  return (
    <>
      <PageHeader title="Newsletter" description="A digest of new agents and posts, for readers who confirmed." />
      <Tabs
        label="Newsletter"
        className="mb-6"
        tabs={[
          { label: 'Digest', to: '/admin/newsletter', current: tab === 'digest' },
          { label: 'Subscribers', to: '/admin/newsletter/subscribers', current: tab === 'subscribers', count: readers },
        ]}
      />
    </>
  );
}
