import { clsx } from 'clsx'
import { TimerOff } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Ltr } from '@/components/ui/ltr'
import { isTooClose, type PlacedBooking } from './use-course-words'

/** Shows a line's place in its course, such as "4 of 8", and whether it is too close to another session. */
export function PlaceMark({ booking, serviceId }: { booking: PlacedBooking; serviceId: number }): ReactNode {
  const t = useTranslations('courses')
  const place = booking.courses.find((each) => each.serviceId === serviceId)
  const isMarked = isTooClose(booking, serviceId)
  if (!place && !isMarked) return null
  return (
    <span
      className={clsx(
        'flex shrink-0 items-center gap-0.5 font-bold whitespace-nowrap',
        isMarked ? 'text-danger' : 'text-wine',
      )}
    >
      {isMarked && <TimerOff role="img" aria-label={t('tooClose')} className="size-3.5" />}
      {place && (
        <>
          <span className="@max-[5.5rem]:hidden">
            {t('place', { number: place.number, total: place.visitCount })}
          </span>
          <Ltr className="hidden @max-[5.5rem]:inline">{`${place.number}/${place.visitCount}`}</Ltr>
        </>
      )}
    </span>
  )
}
