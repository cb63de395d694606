import { Search, X } from 'lucide';
import { type ReactNode, useEffect, useRef } from 'react';
import { Form } from 'react-router';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import { KeyboardKey } from '~/web/ui/badge';
import { Button } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { type Filters, filterFields } from './filters';
import { useChosenFilters } from './use-chosen-filters';

interface SearchBoxProps {
  filters: Filters;
  /** The other filters' controls. They are given the visitor's latest choices, so that none undoes another. */
  children(chosen: Filters): ReactNode;
}

export function SearchBox({ filters: loaded, children }: SearchBoxProps): ReactNode {
  const [filters, type] = useChosenFilters(loaded);
  return (
    <>
      <SearchField filters={filters} type={type} />
      {children(filters)}
    </>
  );
}

/** Typing narrows the list on this page; Enter opens the full directory with the same words. */
export function SearchField({ filters, type }: { filters: Filters; type(search: string): void }): ReactNode {
  const text = filters.search;
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    // Text typed before the scripts arrived is searched for now.
    if (input.current && input.current.value !== input.current.defaultValue) type(input.current.value);
  }, []);

  function clear(): void {
    type('');
    input.current?.focus();
  }

  return (
    <search>
      <Form action="/agents" className="relative">
        <Icon
          shape={Search}
          className="pointer-events-none absolute top-1/2 left-4 size-5 -translate-y-1/2 text-faint"
        />
        <input
          ref={input}
          type="search"
          dir="auto"
          name="search"
          value={text}
          onChange={(event) => type(event.target.value)}
          maxLength={MAX_LENGTH.query}
          placeholder="Search for AI tools..."
          aria-label="Search for AI tools"
          autoComplete="off"
          className="control h-13 rounded-xl pr-24 pl-12 text-base"
        />
        {filterFields({ ...filters, search: '' }).map(([name, value]) => (
          <input key={`${name} ${value}`} type="hidden" name={name} value={value} />
        ))}
        <div className="absolute inset-y-0 right-1.5 flex items-center">
          {text ? (
            <Button variant="ghost" size="icon" className="needs-js" aria-label="Clear search" onClick={clear}>
              <Icon shape={X} />
            </Button>
          ) : (
            <span aria-hidden="true" className="needs-js pointer-events-none me-2.5 touch:hidden">
              <KeyboardKey>/</KeyboardKey>
            </span>
          )}
          <Button type="submit" variant="primary" className="without-js">
            Search
          </Button>
        </div>
      </Form>
    </search>
  );
}
