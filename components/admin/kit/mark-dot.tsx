import { clsx } from 'clsx'
import type { ReactNode } from 'react'

const TONES = { accent: 'bg-wine', warning: 'bg-warning', danger: 'bg-danger' }

/** A dot that marks a tab or a choice. Its label tells a screen reader what the colour means. */
export function MarkDot({ label, tone }: { label: string; tone: keyof typeof TONES }): ReactNode {
  return (
    <span role="img" aria-label={label} className={clsx('size-1.5 shrink-0 rounded-full', TONES[tone])} />
  )
}
