import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { AffectedBooking } from '@/lib/booking/affected-schemas'
import { AffectedBookings } from '../bookings/affected-bookings'
import { useAdminQuery } from '../data/use-admin-query'
import { Panel } from '../kit/panel'
import { QueryState } from '../kit/query-state'

/** Stays until each booking is moved or cancelled, or fits again. */
export function AffectedPanel(): ReactNode {
  const t = useTranslations('affected')
  const query = useAdminQuery<AffectedBooking[]>('affected-bookings', { fresh: true })
  if (!query.error && !query.data?.length) return null
  return (
    <Panel title={t('title')} className="border-warning">
      <QueryState query={query} failure={t('loadFailed')}>
        {(bookings) => (
          <>
            <p className="mb-1 text-sm">{t('hint')}</p>
            <div className="-mx-1 max-h-96 overflow-y-auto px-1">
              <AffectedBookings bookings={bookings} />
            </div>
          </>
        )}
      </QueryState>
    </Panel>
  )
}
