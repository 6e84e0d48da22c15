import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './icon.tsx';
import type { IconName } from '../../src/controls/icons.ts';

interface ButtonProps {
  readonly onClick: () => void;
  readonly icon?: IconName;
  /** The accessible name, where the visible text is missing or says too little. */
  readonly label?: string;
  readonly look?: 'primary' | 'quiet';
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly children?: ComponentChildren;
}

/** A disabled button stays focusable, so that the last Undo does not throw the keyboard off the page. */
export function Button({
  onClick,
  icon,
  label,
  look,
  pressed,
  disabled,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={['button', look, children === undefined && 'square'].filter(Boolean).join(' ')}
      aria-label={label}
      title={children === undefined ? label : undefined}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
