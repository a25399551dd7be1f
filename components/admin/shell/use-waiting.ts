import { useTranslations } from 'next-intl'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { MINUTE_MS } from '@/lib/platform/time/dates'

export type WaitingKind = 'requests' | 'messages' | 'mail'

export interface Waiting {
  count: number
  /** For screen readers. */
  label: string
}

function useTotal(path: string, status: string): number {
  return useAdminPage(path, { query: { status }, pageSize: 1, refreshMs: MINUTE_MS }).data?.total ?? 0
}

/** What waits for an answer. A mutation that names `bookings` or `messages` renews it at once. */
export function useWaiting(): Record<WaitingKind, Waiting> {
  const t = useTranslations()
  const requests = useTotal('bookings', 'pending')
  const messages = useTotal('messages', 'unread')
  const mail = useTotal('mail', 'problems')
  return {
    requests: { count: requests, label: t('bookings.waiting', { count: requests }) },
    mail: { count: mail, label: t('outbox.problems', { count: mail }) },
    messages: { count: messages, label: t('inbox.waiting', { count: messages }) },
  }
}
