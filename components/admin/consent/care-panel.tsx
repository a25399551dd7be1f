import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { Booking } from '@/lib/booking/admin-schemas'
import { Panel } from '../kit/panel'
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
