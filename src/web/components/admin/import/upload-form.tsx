import { Upload } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Form, useNavigation } from 'react-router';
import { MAX_BODY_BYTES } from '~/shared/domain/common/limits';
import type { ActionResult } from '~/web/lib/action-result';
import { Button } from '~/web/ui/button';
import { Field } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Icon } from '~/web/ui/icon';

const LIMIT = `${MAX_BODY_BYTES.import / 1024 ** 2} MB`;

export function UploadForm({ result }: { result: ActionResult | undefined }): ReactNode {
  const isUploading = useNavigation().formEncType === 'multipart/form-data';
  const [isTooLarge, setTooLarge] = useState(false);

  return (
    <Form method="post" encType="multipart/form-data" className="space-y-4">
      <FormResult result={result} />
      <Field
        label="File"
        hint={`CSV, TSV, XLSX, JSON, JSON Lines, a Markdown list, an A2A card, an MCP server.json or a Supabase table, up to ${LIMIT}.`}
        error={
          isTooLarge ? `This file is larger than the limit of ${LIMIT}. Split it and import each part.` : undefined
        }
      >
        {(control) => (
          <input
            {...control}
            type="file"
            name="file"
            required
            onChange={({ target }) => setTooLarge((target.files?.[0]?.size ?? 0) > MAX_BODY_BYTES.import)}
            className="block w-full cursor-pointer rounded-lg border border-dashed border-line-strong bg-sunken p-4 text-sm text-soft file:me-3 file:cursor-pointer file:rounded-md file:border file:border-line-strong file:bg-surface file:px-3 file:py-1.5 file:font-medium file:text-ink"
          />
        )}
      </Field>
      <Button type="submit" variant="primary" disabled={isUploading || isTooLarge}>
        <Icon shape={Upload} /> {isUploading ? 'Uploading…' : 'Upload and preview'}
      </Button>
    </Form>
  );
}
