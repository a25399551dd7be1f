import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { type BadgeKind, useBadgeCounts } from './use-badge-counts'

const HIGHEST_SHOWN = 99

interface NavBadgeProps {
  /** The counts that the badge adds up. */
  kinds: BadgeKind[]
  id?: string
  className: string
}

export function NavBadge({ kinds, id, className }: NavBadgeProps): ReactNode {
  const all = useBadgeCounts()
  const waiting = kinds.map((kind) => all[kind]).filter(({ count }) => count > 0)
  const sum = waiting.reduce((total, { count }) => total + count, 0)
  if (sum === 0) return null
  return (
    <span
      id={id}
      className={clsx(
        'min-w-5 rounded-full bg-wine px-1.5 text-center text-[0.6875rem] leading-5 font-semibold text-ivory',
        className,
      )}
    >
      <span aria-hidden dir="ltr">
        {sum > HIGHEST_SHOWN ? `${HIGHEST_SHOWN}+` : sum}
      </span>
      <span className="sr-only">{waiting.map(({ label }) => label).join(', ')}</span>
    </span>
  )
}
