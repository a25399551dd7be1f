import { useTranslations } from 'next-intl'
import { useIntervalWords } from '@/components/shared/use-interval-words'
import type { Booking } from '@/lib/bookings/core/schemas'
import { shortInterval } from '@/lib/bookings/courses/places'

export type Places = Parameters<typeof shortInterval>[0]
export type PlacedBooking = Pick<Booking, 'courses' | 'date' | 'status'>

interface CourseWords {
  /** Why a visit on this date would be too close to another, if it would. */
  warning(places: Places, date: string): string | undefined
  /** A treatment's place in its course and its mark, for paper and for screen readers. */
  remarks(booking: PlacedBooking, serviceId: number): string[]
}

/** Whether a booking is too close to another visit of its course. A completed one gets no warning. */
export function isTooClose({ status, date }: PlacedBooking, places: Places): boolean {
  return status !== 'completed' && shortInterval(places, date) !== undefined
}

export function useCourseWords(): CourseWords {
  const t = useTranslations('courses')
  const { span } = useIntervalWords()
  return {
    warning(places, date) {
      const short = shortInterval(places, date)
      return short && t('shortInterval', { count: short.days, min: span(short.minDays) })
    },
    remarks(booking, serviceId) {
      const place = booking.courses.find((each) => each.serviceId === serviceId)
      if (!place) return []
      const words = t('placeInCourse', { number: place.number, total: place.visitCount })
      return isTooClose(booking, [place]) ? [words, t('tooClose')] : [words]
    },
  }
}
