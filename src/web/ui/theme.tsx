import { Moon, Sun } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from './button';
import { Icon } from './icon';

/** Runs before the first paint. Where no choice is stored, the system's preference applies. */
export const THEME_SCRIPT = `{let d=matchMedia('(prefers-color-scheme:dark)').matches;try{let s=localStorage.darkMode;if(s)d=s=='true'}catch{}document.documentElement.classList.add('js',d?'dark':'light')}`;

function toggleTheme(): void {
  const { classList } = document.documentElement;
  const dark = classList.toggle('dark');
  classList.toggle('light', !dark);
  try {
    localStorage.setItem('darkMode', String(dark));
  } catch {
    // Storage is switched off, so the choice lasts for this page alone.
  }
}

export function ThemeToggle(): ReactNode {
  return (
    <Button variant="ghost" size="icon" className="needs-js" aria-label="Toggle theme" onClick={toggleTheme}>
      <Icon shape={Moon} className="in-[.dark]:hidden" />
      <Icon shape={Sun} className="hidden in-[.dark]:block" />
    </Button>
  );
}
