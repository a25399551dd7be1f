import { clsx } from 'clsx'
import type { ReactNode } from 'react'

/** A border, which forced colours keep. */
const DOT = 'size-0 rounded-full border-2'

/** Inside a positioned chip, which names the key with `aria-describedby`. */
export function RecommendedMark(): ReactNode {
  return (
    <span
      aria-hidden
      className={clsx(DOT, 'absolute inset-x-0 bottom-1.5 mx-auto border-wine in-aria-pressed:border-ivory')}
    />
  )
}

export function RecommendedKey({
  id,
  className,
  children,
}: {
  id: string
  className?: string
  children: string
}): ReactNode {
  return (
    <p id={id} className={clsx('flex items-baseline gap-2 text-xs text-muted', className)}>
      <span aria-hidden className={clsx(DOT, 'shrink-0 -translate-y-0.5 border-wine')} />
      {children}
    </p>
  )
}
