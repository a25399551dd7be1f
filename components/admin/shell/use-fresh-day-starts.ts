import { useEffect } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { MINUTE_MS } from '@/lib/platform/time/dates'

/** Keeps "today" right on a device that stays open while the hours are changed. */
export function useFreshDayStarts(): void {
  const { setDayStarts } = useSalonFacts()
  const { data } = useAdminQuery('GET /admin/day-starts', { refreshMs: 10 * MINUTE_MS, inShell: true })
  useEffect(() => {
    if (data) setDayStarts((known) => (known.length + data.length === 0 ? known : data))
  }, [data, setDayStarts])
}
