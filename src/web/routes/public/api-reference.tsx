import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { apiDocument } from '~/api/api';
import { type ApiReferenceData, type FieldEntry, type OperationEntry, referenceOf } from '~/api/reference';
import { pageMeta } from '~/web/lib/page-meta';
import { useSite } from '~/web/lib/site';
import { markCacheable } from '~/web/server/visit.server';
import { Badge } from '~/web/ui/badge';
import { PageHeader } from '~/web/ui/page-header';
import type { Route } from './+types/api-reference';

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, { title: 'API reference', description: 'Search and read this directory from your own programs.' });

export function loader(args: Route.LoaderArgs): ApiReferenceData {
  markCacheable(args);
  return referenceOf(apiDocument());
}

export default function ApiReference({ loaderData }: Route.ComponentProps): ReactNode {
  const { introduction, groups, objects } = loaderData;
  const { url } = useSite();
  return (
    <>
      <PageHeader title="API reference" description={<Text>{introduction}</Text>} crumbs={[{ label: 'API' }]} />
      <div className="grid items-start gap-8 lg:grid-cols-[minmax(0,1fr)_14rem]">
        <div className="min-w-0 space-y-10">
          <div>
            <pre className="rounded-lg bg-sunken p-4 text-[0.8125rem] wrap-anywhere whitespace-pre-wrap">
              {`curl '${url}/api/v1/agents?q=review+code&limit=5'`}
            </pre>
            <p className="mt-3 text-sm text-soft">
              This page is made from the{' '}
              <a href="/api/v1/openapi.json" className="link">
                OpenAPI 3.1 document
              </a>
              . AI assistants can{' '}
              <Link to="/connect" className="link">
                connect over MCP
              </Link>
              .
            </p>
          </div>
          {groups.map(({ name, operations }) => (
            <section key={name} className="space-y-4">
              <h2 className="text-xl">{name}</h2>
              {operations.map((operation) => (
                <Operation key={operation.id} {...operation} />
              ))}
            </section>
          ))}
          <section className="space-y-4">
            <h2 className="text-xl">Objects</h2>
            {objects.map(({ name, description, fields }) => (
              <article key={name} id={name} className="panel scroll-mt-20">
                <div className="px-4 py-3">
                  <h3>{name}</h3>
                  {description && (
                    <p className="mt-1 text-sm text-soft">
                      <Text>{description}</Text>
                    </p>
                  )}
                </div>
                <Fields title="Fields" fields={fields} />
              </article>
            ))}
          </section>
        </div>
        <nav
          aria-label="On this page"
          className="sticky top-20 hidden max-h-[80dvh] space-y-4 overflow-y-auto p-1 text-sm lg:block"
        >
          {groups.map(({ name, operations }) => (
            <Contents key={name} title={name} links={operations.map(({ id, summary }) => [id, summary])} />
          ))}
          <Contents title="Objects" links={objects.map(({ name }) => [name, name])} />
        </nav>
      </div>
    </>
  );
}

function Contents({ title, links }: { title: string; links: [id: string, label: string][] }): ReactNode {
  return (
    <div>
      <p className="eyebrow mb-1">{title}</p>
      {links.map(([id, label]) => (
        <a key={id} href={`#${id}`} className="block py-1 text-soft hover:text-ink">
          {label}
        </a>
      ))}
    </div>
  );
}

function Operation({ id, method, path, summary, description, needsToken, ...parts }: OperationEntry): ReactNode {
  const replies = parts.replies.map(({ status, ...reply }) => ({ ...reply, name: status, required: false }));
  return (
    <article id={id} className="panel scroll-mt-20">
      <div className="space-y-2 px-4 py-3">
        <h3>{summary}</h3>
        <p className="flex flex-wrap items-center gap-2">
          <Badge tone={method === 'GET' ? 'good' : 'warn'}>{method}</Badge>
          <code className="text-[0.8125rem] wrap-anywhere">/api/v1{path}</code>
          {needsToken && <Badge>Authorization: Bearer TOKEN</Badge>}
        </p>
        {description && (
          <p className="text-sm text-soft">
            <Text>{description}</Text>
          </p>
        )}
      </div>
      <Fields title="Parameters" fields={parts.parameters} marksRequired />
      <Fields title="Body" fields={parts.body} marksRequired />
      <Fields title="Replies" fields={replies} />
    </article>
  );
}

function Fields(props: { title: string; fields: FieldEntry[]; marksRequired?: boolean }): ReactNode {
  if (props.fields.length === 0) return null;
  return (
    <div className="border-t px-4 py-3">
      <h4 className="eyebrow mb-2">{props.title}</h4>
      <dl className="space-y-2.5 text-[0.8125rem]">
        {props.fields.map(({ name, type, required, description }) => (
          <div key={name} className="grid gap-x-4 sm:grid-cols-[11rem_minmax(0,1fr)]">
            <dt>
              <code className="font-medium">{name}</code>
              {props.marksRequired && required && <span className="ms-2 text-xs text-faint">required</span>}
            </dt>
            <dd className="text-soft">
              <Text>{description}</Text>
              <code className="block text-xs/5 wrap-anywhere text-faint">{type}</code>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** The document's descriptions are Markdown, of which they use only `code`. */
function Text({ children }: { children: string }): ReactNode {
  return children.split('`').map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      <code key={place} className="text-[0.92em] text-ink">
        {part}
      </code>
    ),
  );
}
