import { ChevronDown } from 'lucide';
import type { ReactNode } from 'react';
import type { StatementField } from '~/shared/domain/review/statement-fields';
import { SelectField, TextArea, TextField } from '~/web/ui/fields';
import { Icon } from '~/web/ui/icon';
import type { Binding } from '~/web/ui/use-edits';
import type { Control, ControlGroup } from './statement-controls';

export function StatementControl({ label, input, ...binding }: Omit<Control, 'name'> & Binding): ReactNode {
  const field = { label, ...binding };
  if (!Array.isArray(input)) {
    return (
      <SelectField {...field}>
        <option value="">Not stated</option>
        {Object.entries(input).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
    );
  }
  const [placeholder, hint] = input;
  if (!placeholder.includes('\n'))
    return <TextField {...{ placeholder, hint, ...field }} dir="auto" autoComplete="off" />;
  const rows = Math.min(10, Math.max(3, binding.value.split('\n').length + 1));
  return <TextArea {...{ placeholder, hint, rows, ...field }} className="col-span-full" />;
}

interface StatementGroupsProps {
  bind(field: StatementField): Binding;
  groups: ControlGroup[];
}

/** The optional fields, folded so that the form stays short. A group opens itself to show an error. */
export function StatementGroups({ bind, groups }: StatementGroupsProps): ReactNode {
  return (
    <div className="@container divide-y rounded-xl border">
      {groups.map(({ title, controls }) => {
        const bindings = controls.map((control) => ({ ...control, ...bind(control.name) }));
        return (
          <details
            key={title}
            open={bindings.some(({ error }) => error) || undefined}
            className="group"
            suppressHydrationWarning
          >
            <summary className="flex min-h-12 list-none items-center gap-2 rounded-xl px-4 text-sm -outline-offset-2">
              <span className="min-w-0 flex-1 font-medium wrap-anywhere">{title}</span>{' '}
              <span className="text-xs whitespace-nowrap text-faint tabular-nums">
                {`${bindings.filter(({ value }) => value.trim()).length} of ${bindings.length}`}
              </span>
              <Icon shape={ChevronDown} className="size-4 shrink-0 text-faint group-open:rotate-180" />
            </summary>
            <div className="grid gap-4 px-4 pt-1 pb-4 @md:grid-cols-2">
              {bindings.map((binding) => (
                <StatementControl key={binding.name} {...binding} />
              ))}
            </div>
          </details>
        );
      })}
    </div>
  );
}
