import { clsx } from 'clsx'
import type { ComponentProps, ReactNode } from 'react'

export function TimeChip({ className, ...props }: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      className={clsx(
        'relative min-h-11 rounded-full border border-rose bg-paper text-sm font-medium text-ink tabular-nums transition-colors hover:border-wine',
        'aria-pressed:border-wine aria-pressed:bg-wine aria-pressed:text-ivory',
        className,
      )}
      {...props}
    />
  )
}
