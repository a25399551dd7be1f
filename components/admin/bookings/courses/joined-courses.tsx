import { Repeat } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import type { PricedLine } from '@/lib/bookings/core/prices'
import { shareOf } from '@/lib/bookings/courses/places'
import type { Course } from '@/lib/bookings/courses/schemas'
import { isolate } from '@/lib/platform/i18n/format'
import { toMills } from '@/lib/platform/money/mills'
import { courseWithRoom, useCourses } from './use-courses'

/** Finds the courses that new lines would join, and gives those lines their shares. A line with an id is not new. */
export function useJoinedCourses<Line extends PricedLine & { id?: number; serviceId: number }>(
  clientId: number | null,
  visit: Line[],
): { courses: Course[]; lines: Line[] } {
  const { currency } = useSalonFacts()
  const hers = useCourses(clientId).data
  const joined = visit.map((line) => {
    const isFirst = visit.find(({ serviceId }) => serviceId === line.serviceId) === line
    return isFirst && !line.id ? courseWithRoom(hers, line.serviceId) : undefined
  })
  const lines = visit.map((line, position) => {
    const course = joined[position]
    if (!course) return line
    const number = course.visits.length + 1
    return { ...line, courseShareMills: shareOf(toMills(course.price), course.visitCount, number, currency) }
  })
  return { lines, courses: joined.flatMap((course) => course ?? []) }
}

export function JoinedCourses({ courses }: { courses: Course[] }): ReactNode {
  const t = useTranslations('courses')
  return courses.map((course) => (
    <p key={course.id} className="flex gap-2 text-sm font-semibold text-wine">
      <Repeat aria-hidden className="h-lh w-4 shrink-0" />
      {t('joins', { name: isolate(course.serviceName) })}
    </p>
  ))
}
