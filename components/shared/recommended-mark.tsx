import { clsx } from 'clsx'
import type { ReactNode } from 'react'

/** The dot is drawn as a border, because forced-colours mode removes backgrounds. */
const DOT = 'size-0 rounded-full border-2'

/** The dot on a recommended time. Its chip must be positioned, and point to the legend with `aria-describedby`. */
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
