import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'tinted' | 'ghost' | 'danger';
  size?: 'normal' | 'small' | 'icon';
  className?: string | undefined;
}

/** For an element that must look like a button but be something else, such as a plain `<a>`. */
export function buttonClass({ variant = 'secondary', size = 'normal', className }: ButtonLook = {}): string {
  return clsx('button', `button-${variant}`, size !== 'normal' && `button-${size}`, className);
}

export function Button({
  variant,
  size,
  className,
  type = 'button',
  ...rest
}: ButtonLook & ComponentProps<'button'>): ReactNode {
  return <button type={type} className={buttonClass({ variant, size, className })} {...rest} />;
}

export function ButtonLink({ variant, size, className, ...rest }: ButtonLook & ComponentProps<typeof Link>): ReactNode {
  return <Link className={buttonClass({ variant, size, className })} {...rest} />;
}
