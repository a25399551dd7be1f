import { CalendarSync } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import type { Booking } from '@/lib/bookings/core/schemas'
import { holdsTime } from '@/lib/scheduling/booking-status'
import { RepeatDialog } from './repeat-dialog'

export function RepeatButton({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations('repeats')
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      {holdsTime(booking) && (
        <button
          type="button"
          onClick={() => setOpen(true)}
          className="-my-3 flex min-h-11 shrink-0 items-center gap-1.5 rounded-control text-sm font-semibold text-wine hover:underline"
        >
          <CalendarSync aria-hidden className="size-4" />
          {t('action')}
        </button>
      )}
      {isOpen && <RepeatDialog booking={booking} onClose={() => setOpen(false)} />}
    </>
  )
}
