import type { ReactNode } from 'react';

export function AgentSkeleton(): ReactNode {
  return (
    <div role="status" aria-label="Loading agent" className="animate-pulse pt-10 **:rounded-xl">
      <div className="flex items-center gap-5">
        <div className="size-20 bg-sunken" />
        <div className="h-12 w-64 bg-sunken" />
      </div>
      <div className="mt-10 grid gap-10 lg:grid-cols-[1fr_20rem]">
        <div className="h-80 bg-sunken" />
        <div className="h-52 bg-sunken" />
      </div>
    </div>
  );
}
