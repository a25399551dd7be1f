import { clsx } from 'clsx'
import { TimerOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Places, useCourseWords } from './use-course-words'

interface IntervalWarningProps {
  places: Places
  date: string | undefined
  className?: string
}

export function IntervalWarning({ places, date, className }: IntervalWarningProps): ReactNode {
  const { warning } = useCourseWords()
  const text = date && warning(places, date)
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
