import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Ltr } from '@/components/ui/ltr'
import type { Booking } from '@/lib/bookings/core/schemas'
import { lengthened } from '@/lib/bookings/desk/lengthen'
import { Chip } from './chip'
import { useBookingChange } from './use-booking-change'

const STEP_MINUTES = 15

/** Makes a visit shorter or longer in one tap. */
export function LengthButtons({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations()
  const { change, isPending } = useBookingChange()

  function button(minutes: number): ReactNode {
    const treatments = lengthened(booking.treatments, minutes)
    return (
      <Chip
        aria-label={t(`desk.lines.${minutes < 0 ? 'shorter' : 'longer'}`, { count: STEP_MINUTES })}
        disabled={!treatments}
        onClick={() => treatments && !isPending && void change(booking, { treatments }, { undoable: true })}
        className="w-16 shrink-0 tabular-nums"
      >
        <Ltr>{`${minutes < 0 ? '−' : '+'}${STEP_MINUTES}`}</Ltr>
      </Chip>
    )
  }

  return (
    <div
      role="group"
      aria-label={t('desk.length')}
      aria-busy={isPending}
      className="mt-2.5 flex items-center gap-1.5"
    >
      <p className="flex grow flex-wrap gap-x-2 text-sm">
        <span className="font-semibold">{t('desk.length')}</span>
        <span className="text-muted">{t('common.minutes', { count: booking.duration })}</span>
      </p>
      {button(-STEP_MINUTES)}
      {button(STEP_MINUTES)}
    </div>
  )
}
