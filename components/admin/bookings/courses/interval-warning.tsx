import { clsx } from 'clsx'
import { TimerOff } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { ShortInterval } from '@/lib/bookings/courses/intervals'
import { useCourseWords } from './use-course-words'

interface IntervalProps {
  short: ShortInterval[] | undefined
  className?: string
}

export function IntervalWarning({ short, className }: IntervalProps): ReactNode {
  const text = useCourseWords().warning(short)
  if (!text) return null
  return (
    <p
      role="alert"
      className={clsx('flex gap-2 rounded-control bg-warning-tint px-3 py-2 text-sm text-warning', className)}
    >
      <TimerOff aria-hidden className="h-lh w-4 shrink-0" />
      {text}
    </p>
  )
}

/** The same warning in a few words, for a row of a list. */
export function IntervalMark({ short }: Pick<IntervalProps, 'short'>): ReactNode {
  const t = useTranslations('courses')
  const text = useCourseWords().warning(short)
  if (!text) return null
  return (
    <span title={text} className="flex items-center gap-1 pb-0.5 text-xs font-medium text-danger">
      <TimerOff aria-hidden className="size-3 shrink-0" />
      {t('tooClose')}
    </span>
  )
}
