import { Armchair } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Badge } from '@/components/ui/badge'
import type { Booking } from '@/lib/bookings/core/schemas'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import { isOpen } from '@/lib/scheduling/booking-status'

/** Says since when a guest is in the salon, until her visit is settled. */
export function ArrivedMark({ booking }: { booking: Pick<Booking, 'arrivedAt' | 'status'> }): ReactNode {
  const t = useTranslations('desk')
  const { timeZone } = useSalonFacts()
  if (!booking.arrivedAt || !isOpen(booking)) return null
  return (
    <Badge tone="success">
      <Armchair aria-hidden />
      {t('arrivedAt', { time: toWallClock(Date.parse(booking.arrivedAt), timeZone).time })}
    </Badge>
  )
}
