import { type ReactNode, useEffect, useState } from 'react';
import { Form, useSearchParams } from 'react-router';
import { Button } from '~/web/ui/button';
import { SelectField, TextField } from '~/web/ui/fields';

export interface Filter {
  name: string;
  label: string;
  /** Labels by value. The empty value is no filter. */
  options: Record<string, string>;
}

interface FilterFormProps {
  /** What the search box looks in. */
  search: string;
  filters?: readonly Filter[];
  /** Other query parameters that filtering keeps. */
  keep?: readonly string[];
}

/** A search box and drop-down filters whose state is the page's address. */
export function FilterForm({ search, filters = [], keep = [] }: FilterFormProps): ReactNode {
  const [query] = useSearchParams();
  const [values, setValues] = useState(() => Object.fromEntries(query));
  useEffect(() => setValues(Object.fromEntries(query)), [query]);

  return (
    <Form role="search" preventScrollReset className="mb-4 flex flex-wrap gap-2">
      {keep.map(
        (name) => query.has(name) && <input key={name} type="hidden" name={name} value={query.get(name) ?? ''} />,
      )}
      <div className="flex min-w-0 grow-[8] basis-76 gap-2">
        <TextField
          type="search"
          name="q"
          label={search}
          placeholder={search}
          hideLabel
          className="flex-1"
          value={values.q ?? ''}
          onChange={({ target }) => setValues({ ...values, q: target.value })}
        />
        <Button type="submit">Search</Button>
      </div>
      {filters.map(({ name, label, options }) => (
        <SelectField
          key={name}
          name={name}
          label={label}
          hideLabel
          className="grow basis-31 sm:max-w-48"
          value={values[name] ?? ''}
          onChange={({ target }) => {
            setValues({ ...values, [name]: target.value });
            target.form?.requestSubmit();
          }}
        >
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </SelectField>
      ))}
    </Form>
  );
}
