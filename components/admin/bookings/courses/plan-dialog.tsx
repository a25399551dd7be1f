import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { PlanVisitsDialog } from '@/components/admin/bookings/plans/plan-visits-dialog'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { useIntervalWords } from '@/components/shared/use-interval-words'
import { adminRequest } from '@/lib/api/admin-client'
import { servicesOf } from '@/lib/bookings/courses/places'
import type { Course } from '@/lib/bookings/courses/schemas'
import type { ProposalQuery } from '@/lib/bookings/plans/schemas'
import { formatWeekday, isolate } from '@/lib/platform/i18n/format'
import { useSessions } from './use-courses'

/** Books the remaining visits of a course in one step. */
export function PlanDialog({ opened, onClose }: { opened: Course; onClose(): void }): ReactNode {
  const t = useTranslations('courses.plan')
  const locale = useLocale()
  const { intervals } = useIntervalWords()
  const params = { id: opened.id }
  const course = useAdminQuery('GET /admin/courses/{id}', { params, fresh: true }).data ?? opened
  const [query, setQuery] = useState<ProposalQuery>({})
  const proposal = useAdminQuery('GET /admin/courses/{id}/plan', {
    params,
    query,
    fresh: true,
    keepPrevious: true,
  })
  const booked = useSessions(course.clientId)
  const hers = servicesOf(course).map((serviceId) => ({
    serviceId,
    minDays: course.minDays,
    sessions: booked.find((each) => each.serviceId === serviceId)?.sessions ?? [],
  }))
  const usual = proposal.data?.usual

  return (
    <PlanVisitsDialog
      title={t('action')}
      description={`${isolate(course.name)} · ${course.serviceName}`}
      asked={query}
      proposal={proposal}
      frame={{ firstNumber: course.usedVisits + course.visits.length + 1, total: course.visitCount, hers }}
      onProposeFrom={setQuery}
      send={(plan) =>
        adminRequest('POST /admin/courses/{id}/plan', { params, body: { ...plan, version: course.version } })
      }
      onClose={onClose}
    >
      <p className="mb-2 text-sm text-muted">
        {usual && `${t('usual', { weekday: formatWeekday(usual.weekday, locale), time: usual.time })} `}
        {course.unbooked === 0 ? t('allBooked') : intervals(course)}
      </p>
    </PlanVisitsDialog>
  )
}
