import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useTherapists } from '@/components/admin/salon/team/use-team'
import type { Booking } from '@/lib/bookings/core/schemas'
import { Chip, ChipGroup } from './chip'
import { dateInWeeks } from './date-in-weeks'
import { serviceIdsOf } from './lines/edited-lines'
import { NewBookingDialog } from './new-booking-dialog'

const WEEKS = [1, 2, 3, 4, 6, 8]

interface BookAgainProps {
  booking: Booking
  /** The services to book, if not the booking's. */
  serviceIds?: number[]
  /** A control to show beside the label. */
  action?: ReactNode
}

export function BookAgain({
  booking,
  serviceIds = serviceIdsOf(booking.treatments),
  action,
}: BookAgainProps): ReactNode {
  const t = useTranslations('desk.again')
  const { today } = useSalonFacts()
  const [date, setDate] = useState<string | null>(null)
  const team = useTherapists().data
  // The form names one therapist for the whole visit, so a shared visit goes to whoever is free.
  const isShared = booking.treatments.some((line) => line.therapistId !== booking.therapistId)
  const hasLeft = team?.some(({ id, isActive }) => id === booking.therapistId && !isActive)
  const therapistId = isShared || hasLeft ? undefined : booking.therapistId
  return (
    <ChipGroup label={t('label')} action={action}>
      <div className="grid grid-cols-6 gap-1.5">
        {WEEKS.map((count) => (
          <Chip
            key={count}
            aria-label={t('weeks', { count })}
            onClick={() => setDate(dateInWeeks(booking.date, count, today()))}
          >
            {count}
          </Chip>
        ))}
      </div>
      {date && (
        <NewBookingDialog
          initial={{ ...booking, date, serviceIds, therapistId }}
          onClose={() => setDate(null)}
        />
      )}
    </ChipGroup>
  )
}
