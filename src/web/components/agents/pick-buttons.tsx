import { Bookmark, Columns2 } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { compared, type PickedAgent, shortlist } from './picks';

/** Adds an agent to the comparison or to the shortlist. A card has room for the icons alone. */
export function PickButtons({ agent, iconsOnly }: { agent: PickedAgent; iconsOnly?: boolean }): ReactNode {
  const lists = [
    { label: 'Compare', picks: compared, chosen: compared.useHas(agent.slug), icon: <Icon shape={Columns2} /> },
    {
      label: 'Save',
      picks: shortlist,
      chosen: shortlist.useHas(agent.slug),
      icon: <Icon shape={Bookmark} className="in-aria-pressed:fill-current" />,
    },
  ];
  return (
    <div
      className={
        iconsOnly ? 'needs-js relative -me-1.5 -mt-1 flex gap-0.5' : 'needs-js flex flex-wrap gap-2 *:flex-1 *:basis-30'
      }
    >
      {lists.map(({ label, picks, chosen, icon }) => (
        <Button
          key={label}
          {...(iconsOnly && { variant: 'ghost', size: 'small', className: 'px-2', title: label })}
          aria-label={`${label} ${agent.name}`}
          aria-pressed={chosen}
          onClick={() => picks.toggle(agent)}
        >
          {icon}
          {!iconsOnly && label}
        </Button>
      ))}
    </div>
  );
}
