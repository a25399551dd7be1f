import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Panel } from '@/components/admin/kit/panel'
import type { Booking } from '@/lib/bookings/core/schemas'
import { VisitCare } from './visit-care'

export function CarePanel({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations('consent.notes')
  if (booking.clientId === null) return null
  return (
    <Panel title={t('title')}>
      <VisitCare booking={booking} />
    </Panel>
  )
}
