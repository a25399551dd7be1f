import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { whenText } from '@/components/admin/bookings/desk/when-text'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Badge } from '@/components/ui/badge'
import type { Course } from '@/lib/bookings/courses/schemas'
import { formatDate } from '@/lib/platform/i18n/format'
import { isOpen } from '@/lib/scheduling/booking-status'

/** Where a course stands: its next booked visit, else when one is due, else how it ended. */
export function NextVisit({ course }: { course: Course }): ReactNode {
  const t = useTranslations('courses')
  const locale = useLocale()
  const today = useSalonFacts().today()
  const { status, dueOn, visits } = course
  if (status !== 'open') {
    return <Badge tone={status === 'completed' ? 'success' : 'neutral'}>{t(`statuses.${status}`)}</Badge>
  }
  const next = visits.find((visit) => isOpen(visit) && visit.date >= today)
  if (next) return <Badge tone="accent">{whenText(next, locale)}</Badge>
  if (!dueOn) return <Badge tone="warning">{t('unmarked')}</Badge>
  const date = formatDate(dueOn, locale, dueOn.slice(0, 4) === today.slice(0, 4) ? 'dayMonth' : 'medium')
  return dueOn > today ? (
    <Badge>{t('dueOn', { date })}</Badge>
  ) : (
    <Badge tone="warning">{t('dueSince', { date })}</Badge>
  )
}
