import type { ReactNode } from 'react';
import { privateMeta } from '~/web/page-meta';
import { PageHeader } from '~/web/ui/page-header';

export const meta = privateMeta('Admin Dashboard');

export default function Dashboard(): ReactNode {
  return <PageHeader title="Admin Dashboard" />;
}
