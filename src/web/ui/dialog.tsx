import { type ReactNode, useEffect, useId, useRef } from 'react';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. The browser traps the focus, and returns it afterwards. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    ref.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={onClose}
      className="m-auto w-[min(28rem,100vw-2rem)] rounded-xl border bg-raised p-5 text-start whitespace-normal text-ink shadow-float backdrop:bg-[oklch(0_0_0/0.45)]"
    >
      <h2 id={titleId} className="mb-2 text-lg">
        {title}
      </h2>
      {children}
    </dialog>
  );
}
