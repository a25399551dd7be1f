import { Check } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { BookingLine } from '@/components/admin/bookings/core/booking-line'
import { StatusBadge } from '@/components/admin/bookings/core/status-badge'
import { useBookingChange } from '@/components/admin/bookings/desk/use-booking-change'
import { Button } from '@/components/ui/button'
import type { BookingBrief } from '@/lib/bookings/core/schemas'

/** The test booking, to confirm like any request, and to cancel so that its time is free again. */
export function ArrivedBooking({ booking }: { booking: BookingBrief }): ReactNode {
  const t = useTranslations()
  const confirmation = useBookingChange()
  const cancellation = useBookingChange()
  const { status } = booking
  return (
    <section className="rounded-panel border bg-paper p-5 md:p-8">
      <div className="flex items-center gap-4">
        <span className="grid h-14 w-11 shrink-0 place-items-center arch bg-wine pt-1 text-ivory">
          <Check aria-hidden className="size-5" />
        </span>
        <h2 className="heading text-2xl md:text-3xl">{t('firstRun.test-booking.arrived')}</h2>
      </div>
      <ul className="my-5 border-y">
        <BookingLine
          booking={booking}
          note={
            <span className="mt-1.5 block">
              <StatusBadge status={status} />
            </span>
          }
        />
      </ul>
      <p className="text-sm text-muted">{t(`firstRun.test-booking.next.${status}`)}</p>
      <div className="mt-4 flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
        {status === 'pending' && (
          <Button
            variant="secondary"
            busy={confirmation.isPending}
            onClick={() => void confirmation.change(booking, { status: 'confirmed' })}
          >
            {t('bookings.confirm')}
          </Button>
        )}
        {(status === 'pending' || status === 'confirmed') && (
          <Button
            variant="secondary"
            busy={cancellation.isPending}
            onClick={() => void cancellation.change(booking, { status: 'cancelled' })}
          >
            {t('firstRun.test-booking.cancel')}
          </Button>
        )}
      </div>
    </section>
  )
}
