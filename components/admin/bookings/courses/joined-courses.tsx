import { Repeat } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { shareOf } from '@/lib/bookings/courses/places'
import type { Course } from '@/lib/bookings/courses/schemas'
import { isolate } from '@/lib/platform/i18n/format'
import { fromMills, toMills } from '@/lib/platform/money/mills'
import { courseWithRoom, useCourses } from './use-courses'

/** Finds the courses that a new booking would join, and what its services would then cost. */
export function useJoinedCourses<Item extends { id: number; price: number }>(
  clientId: number | null,
  chosen: Item[],
): { courses: Course[]; treatments: Item[] } {
  const { currency } = useSalonFacts()
  const hers = useCourses(clientId).data
  const treatments = chosen.map((item) => {
    const course = courseWithRoom(hers, item.id)
    if (!course) return item
    const share = shareOf(toMills(course.price), course.visitCount, course.visits.length + 1, currency)
    return { ...item, price: fromMills(share) }
  })
  return { treatments, courses: chosen.flatMap(({ id }) => courseWithRoom(hers, id) ?? []) }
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
