import type { ReactNode } from 'react';

interface IconData {
  node: [tag: string, attributes: Record<string, string>][];
}

/**
 * Takes the place of lucide's own icon factory in the build (see vite.config.ts). That one works out options, classes
 * and shapes anew for each icon drawn, and a list draws over a hundred. Here CSS sets size, stroke and colour, and an
 * icon is always decoration beside a label.
 */
export default function createIcon({ node }: IconData): (props: { className?: string }) => ReactNode {
  const shapes = { __html: node.map(([tag, attributes]) => markupOf(tag, attributes)).join('') };
  return ({ className }) => (
    <svg
      viewBox="0 0 24 24"
      aria-hidden="true"
      className={className ? `icon ${className}` : 'icon'}
      dangerouslySetInnerHTML={shapes}
    />
  );
}

function markupOf(tag: string, { key, ...attributes }: Record<string, string>): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<${tag}${pairs.join('')}></${tag}>`;
}
