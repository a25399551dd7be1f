import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { Course } from '@/lib/bookings/courses/schemas'
import type { BookingStatus } from '@/lib/scheduling/booking-status'

const LOOKS: Record<BookingStatus, string> = {
  pending: 'border border-wine bg-blush',
  confirmed: 'border border-wine bg-blush',
  completed: 'bg-wine',
  cancelled: 'bg-edge',
}

/** A segment for each visit: outlined while it is booked, filled once it is completed, and grey if she missed it. */
export function CourseProgress({ course }: { course: Course }): ReactNode {
  const t = useTranslations('courses')
  const { visitCount, usedVisits, visits, done } = course
  const booked = usedVisits + visits.length - done
  const missed = visits.filter(({ cancelReason }) => cancelReason).length
  return (
    <div className="min-w-36 py-1.5">
      <div aria-hidden className="flex gap-0.75">
        {Array.from({ length: visitCount }, (_, index) => {
          const status = index < usedVisits ? 'completed' : visits[index - usedVisits]?.status
          const look = status ? LOOKS[status] : 'bg-line'
          return <span key={index} className={clsx('h-2 flex-1 rounded-full', look)} />
        })}
      </div>
      <p className="mt-1.5 text-xs text-muted">
        <span className="font-semibold text-ink">{t('done', { number: done, total: visitCount })}</span>
        {missed > 0 && ` · ${t('missed.count', { count: missed })}`}
        {booked > 0 && ` · ${t('booked', { count: booked })}`}
      </p>
    </div>
  )
}
