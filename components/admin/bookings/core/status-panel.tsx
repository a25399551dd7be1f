import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { CompleteDialog, needsFinalPrice } from '@/components/admin/bookings/desk/complete/complete-dialog'
import { useBookingChange } from '@/components/admin/bookings/desk/use-booking-change'
import { Panel } from '@/components/admin/kit/panel'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { Select } from '@/components/ui/select'
import type { Booking } from '@/lib/bookings/core/schemas'
import { outcomeOf, serverMessage } from '@/lib/platform/http/api-error'
import { BOOKING_STATUSES, type BookingStatus } from '@/lib/scheduling/booking-status'

export function StatusPanel({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations('bookings')
  const { change, isPending } = useBookingChange()
  const [failure, setFailure] = useState<string | null>(null)
  const [choice, setChoice] = useState<BookingStatus | null>(null)
  const [isCompleting, setCompleting] = useState(false)
  const status = choice ?? booking.status

  function choose(chosen: BookingStatus): void {
    setChoice(chosen)
    setFailure(null)
  }

  async function save(): Promise<void> {
    function onError(error: unknown): void {
      if (outcomeOf(error) === 'failed') setFailure(serverMessage(error) ?? t('statusFailed'))
    }
    setFailure(null)
    if (needsFinalPrice(booking, status)) {
      setCompleting(true)
      setChoice(null)
    } else if (await change(booking, { status }, { onError })) setChoice(null)
  }

  return (
    <Panel title={t('changeStatus')}>
      <div className="flex gap-2 max-sm:flex-col">
        <Select
          aria-label={t('status')}
          value={status}
          onChange={(event) => choose(event.target.value as BookingStatus)}
          className="grow"
        >
          {BOOKING_STATUSES.map((value) => (
            <option key={value} value={value}>
              {t(`statuses.${value}`)}
            </option>
          ))}
        </Select>
        <Button
          busy={isPending}
          disabled={!isPending && status === booking.status}
          onClick={() => void save()}
        >
          {t('updateStatus')}
        </Button>
      </div>
      {failure && (
        <Notice tone="danger" className="mt-3">
          {failure}
        </Notice>
      )}
      {isCompleting && <CompleteDialog booking={booking} onClose={() => setCompleting(false)} />}
    </Panel>
  )
}
