import { createElement, type ReactNode, type SVGProps } from 'react';

interface IconData {
  node: [tag: string, attributes: object][];
}

/**
 * Takes the place of lucide's own icon factory in the build (see vite.config.ts). That one works out options, classes
 * and shapes anew for each icon drawn, and a list draws over a hundred. Here CSS sets size and colour, and an icon is
 * always decoration beside a label.
 */
export default function createIcon({ node }: IconData): (props: SVGProps<SVGSVGElement>) => ReactNode {
  const shapes = node.map(([tag, attributes]) => createElement(tag, attributes));
  return (props) => (
    <svg
      width="24"
      height="24"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
      {...props}
    >
      {shapes}
    </svg>
  );
}
