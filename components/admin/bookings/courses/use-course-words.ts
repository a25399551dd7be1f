import { useLocale, useTranslations } from 'next-intl'
import { useIntervalWords } from '@/components/shared/use-interval-words'
import type { Booking } from '@/lib/bookings/core/schemas'
import type { ShortInterval } from '@/lib/bookings/courses/intervals'
import { formatDate } from '@/lib/platform/i18n/format'

export type PlacedBooking = Pick<Booking, 'courses' | 'shortIntervals'>

interface CourseWords {
  /** Why a visit is too close to another, if it is. */
  warning(short: ShortInterval[] | undefined): string | undefined
  /** A treatment's place in its course and its mark, for paper and for screen readers. */
  remarks(booking: PlacedBooking, serviceId: number): string[]
}

export function isTooClose({ shortIntervals = [] }: PlacedBooking, serviceId: number): boolean {
  return shortIntervals.some((short) => short.serviceId === serviceId)
}

export function useCourseWords(): CourseWords {
  const t = useTranslations('courses')
  const locale = useLocale()
  const { span } = useIntervalWords()
  return {
    warning([short] = []) {
      if (!short) return undefined
      const date = formatDate(short.otherDate, locale, 'dayMonth')
      return t('shortInterval', { count: short.days, date, min: span(short.minDays) })
    },
    remarks(booking, serviceId) {
      const place = booking.courses.find((each) => each.serviceId === serviceId)
      return [
        ...(place ? [t('placeInCourse', { number: place.number, total: place.visitCount })] : []),
        ...(isTooClose(booking, serviceId) ? [t('tooClose')] : []),
      ]
    },
  }
}
