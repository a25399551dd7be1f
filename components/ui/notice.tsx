import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { type Tone, TONES } from './badge'

interface NoticeProps {
  tone?: Tone
  className?: string
  children: ReactNode
}

/** A message that stays, where a toast would be gone before it is read. */
export function Notice({ tone = 'neutral', className, children }: NoticeProps): ReactNode {
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={clsx('rounded-control px-4 py-3 text-sm', TONES[tone], className)}
    >
      {children}
    </div>
  )
}
