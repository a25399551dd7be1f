import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { NoticeLink } from '@/components/admin/kit/notice-link'
import { useAffected } from './use-affected'

/** Links to the affected bookings on the Availability screen, while there are any. */
export function AffectedNotice(): ReactNode {
  const t = useTranslations('affected')
  const count = useAffected().data?.length
  if (!count) return null
  return <NoticeLink href="/admin/availability">{t('notice', { count })}</NoticeLink>
}
