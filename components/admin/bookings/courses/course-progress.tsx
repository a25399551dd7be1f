import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { Course } from '@/lib/bookings/courses/schemas'

/** A segment for each visit: filled once it is completed, outlined while it is booked. */
export function CourseProgress({ course }: { course: Course }): ReactNode {
  const t = useTranslations('courses')
  const { visitCount, visits, done } = course
  const booked = visits.length - done
  return (
    <div className="min-w-36 py-1.5">
      <div aria-hidden className="flex gap-0.75">
        {Array.from({ length: visitCount }, (_, index) => {
          const status = visits[index]?.status
          const look = status === 'completed' ? 'bg-wine' : status ? 'border border-wine bg-blush' : 'bg-line'
          return <span key={index} className={clsx('h-2 flex-1 rounded-full', look)} />
        })}
      </div>
      <p className="mt-1.5 text-xs text-muted">
        <span className="font-semibold text-ink">{t('done', { number: done, total: visitCount })}</span>
        {booked > 0 && ` · ${t('booked', { count: booked })}`}
      </p>
    </div>
  )
}
