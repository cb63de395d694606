import { ArrowLeft } from 'lucide';
import type { ReactNode } from 'react';
import { ButtonLink } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';

interface EditorHeaderProps {
  title: string;
  description?: string;
  list: { label: string; to: string };
  /** Where visitors read it, once it is published. */
  publicPath: string | false;
  /** Further buttons. */
  children?: ReactNode;
}

/** The head of the editor of a post, a page or a collection. */
export function EditorHeader({ title, description, list, publicPath, children }: EditorHeaderProps): ReactNode {
  const actions = (
    <>
      <ButtonLink to={list.to} variant="ghost">
        <Icon shape={ArrowLeft} /> {list.label}
      </ButtonLink>
      {publicPath && <ButtonLink to={publicPath}>View</ButtonLink>}
      {children}
    </>
  );
  return <PageHeader title={<bdi>{title}</bdi>} description={description} actions={actions} />;
}
