import type { ComponentProps, ReactNode } from 'react'
import { buttonClass, type ButtonLook } from './button-class'
import { Spinner } from './spinner'

interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the keyboard's focus. */
  busy?: boolean
}

export function Button({ variant, size, className, busy, children, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, className })}
      {...props}
      {...(busy && { 'aria-busy': true, 'aria-disabled': true, onClick: (event) => event.preventDefault() })}
    >
      {busy && <Spinner />}
      {!(busy && size === 'icon') && children}
    </button>
  )
}
