import { Repeat } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import type { PricedLine } from '@/lib/bookings/core/prices'
import { servicesOf, withShare } from '@/lib/bookings/courses/places'
import type { Course } from '@/lib/bookings/courses/schemas'
import { isolate } from '@/lib/platform/i18n/format'
import { toMills } from '@/lib/platform/money/mills'
import { coursesJoined, useCourses } from './use-courses'

/** Finds the courses that new lines would join, and gives those lines their shares. A line with an id is not new. */
export function useJoinedCourses<Line extends PricedLine & { id?: number; serviceId: number }>(
  clientId: number | null,
  visit: Line[],
): { courses: Course[]; lines: Line[] } {
  const { currency } = useSalonFacts()
  const addedIds = visit.flatMap(({ id, serviceId }) => (id ? [] : serviceId))
  const candidates = useCourses(clientId).data?.filter((course) =>
    servicesOf(course).some((id) => addedIds.includes(id)),
  )
  const sharedIds = visit.flatMap(({ courseShareMills = null, serviceId }) =>
    courseShareMills === null ? [] : serviceId,
  )
  const courses = coursesJoined(
    candidates,
    visit.map(({ serviceId }) => serviceId).filter((id) => !sharedIds.includes(id)),
  )
  const lines = courses.reduce((priced, course) => {
    const number = course.usedVisits + course.visits.length + 1
    return withShare(priced, { ...course, priceMills: toMills(course.price) }, number, currency)
  }, visit)
  return { lines, courses }
}

export function JoinedCourses({ courses }: { courses: Course[] }): ReactNode {
  const t = useTranslations('courses')
  return courses.map((course) => (
    <p key={course.id} className="flex gap-2 text-sm font-semibold text-wine">
      <Repeat aria-hidden className="h-lh w-4 shrink-0" />
      {t('joins', { name: isolate(course.serviceName) })}
      {course.billing !== 'per-visit' && ` ${t(`notCharged.${course.billing}`)}`}
    </p>
  ))
}
