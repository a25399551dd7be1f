import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { NoticeLink } from '@/components/admin/kit/notice-link'
import { MINUTE_MS } from '@/lib/platform/time/dates'

/** Warns admins of a fault of the database. It has its own call, since the dashboard's may fail for that fault. */
export function DatabaseWarning(): ReactNode {
  const t = useTranslations('health.faults')
  const enabled = useCan('backups:read')
  const fault = useAdminQuery('GET /admin/health', { enabled, fresh: true, refreshMs: MINUTE_MS }).data?.fault
  return fault && <NoticeLink href="/admin/data">{t(fault)}</NoticeLink>
}
