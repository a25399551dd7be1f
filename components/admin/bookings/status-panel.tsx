import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { Select } from '@/components/ui/select'
import { serverMessage } from '@/lib/api/api-error'
import type { Booking } from '@/lib/booking/admin-schemas'
import { BOOKING_STATUSES, type BookingStatus } from '@/lib/booking/constants'
import { Panel } from '../kit/panel'
import { useStatusChange } from './use-status-change'

export function StatusPanel({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations('bookings')
  const { mutate, isPending, error, reset } = useStatusChange(booking)
  const [choice, setChoice] = useState<BookingStatus | null>(null)
  const status = choice ?? booking.status

  function choose(chosen: BookingStatus): void {
    setChoice(chosen)
    if (error) reset()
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
          onClick={() => mutate(status, { onSuccess: () => setChoice(null) })}
        >
          {t('updateStatus')}
        </Button>
      </div>
      {error && (
        <Notice tone="danger" className="mt-3">
          {serverMessage(error) ?? t('statusFailed')}
        </Notice>
      )}
    </Panel>
  )
}
