import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { NoticeLink } from '@/components/admin/kit/notice-link'
import { HOUR_MS } from '@/lib/platform/time/dates'

/** Tells an admin that retention waits for her answer. */
export function RetentionNotice(): ReactNode {
  const t = useTranslations('retentionHold.notice')
  const enabled = useCan('privacy:manage')
  const hold = useAdminQuery('GET /admin/retention-hold', { enabled, fresh: true, refreshMs: HOUR_MS }).data
    ?.hold
  return hold && <NoticeLink href="/admin/retention">{t(hold.reason)}</NoticeLink>
}
