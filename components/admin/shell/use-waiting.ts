import { useTranslations } from 'next-intl'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { MINUTE_MS } from '@/lib/platform/time/dates'

export type WaitingKind = 'requests' | 'messages' | 'mail'

export interface Waiting {
  count: number
  /** For screen readers. */
  label: string
}

const ONLY_THE_TOTAL = { pageSize: 1, refreshMs: MINUTE_MS }

/** What waits for an answer. A mutation that names `bookings` or `messages` renews it at once. */
export function useWaiting(): Record<WaitingKind, Waiting> {
  const t = useTranslations()
  const requests =
    useAdminPage('GET /admin/bookings', { query: { status: 'pending' }, ...ONLY_THE_TOTAL }).data?.total ?? 0
  const messages =
    useAdminPage('GET /admin/messages', { query: { status: 'unread' }, ...ONLY_THE_TOTAL }).data?.total ?? 0
  const mail =
    useAdminPage('GET /admin/mail', { query: { status: 'problems' }, ...ONLY_THE_TOTAL }).data?.total ?? 0
  return {
    requests: { count: requests, label: t('bookings.waiting', { count: requests }) },
    mail: { count: mail, label: t('outbox.problems', { count: mail }) },
    messages: { count: messages, label: t('inbox.waiting', { count: messages }) },
  }
}
