import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { AffectedList } from '@/components/admin/bookings/affected/affected-list'
import { useAffected } from '@/components/admin/bookings/affected/use-affected'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { Badge } from '@/components/ui/badge'

const FIRST_ROWS = 3

/** Lists the affected bookings. Once shown, the panel stays, to say that all are settled. */
export function AffectedPanel(): ReactNode {
  const t = useTranslations('affected')
  const query = useAffected()
  const count = query.data?.length ?? 0
  const [wasNeeded, setWasNeeded] = useState(false)
  if (count > 0 && !wasNeeded) setWasNeeded(true)
  if (!query.error && !wasNeeded) return null
  return (
    <Panel
      title={t('title')}
      action={count > 0 && <Badge tone="warning">{count}</Badge>}
      className={count > 0 ? 'mb-4 border-warning' : 'mb-4'}
    >
      <QueryState query={query} failure={t('loadFailed')}>
        {(bookings) => (
          <>
            {count > 0 && <p className="mb-1 text-sm">{t('hint')}</p>}
            <AffectedList bookings={bookings} rows={FIRST_ROWS} />
          </>
        )}
      </QueryState>
    </Panel>
  )
}
