import { CalendarRange, ChevronDown, TimerOff } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { StatusBadge } from '@/components/admin/bookings/core/status-badge'
import { Price } from '@/components/admin/bookings/desk/price'
import { PanelButton } from '@/components/admin/clients/records/panel-button'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { useIntervalWords } from '@/components/shared/use-interval-words'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { adminRequest } from '@/lib/api/admin-client'
import { shortIntervals } from '@/lib/bookings/courses/intervals'
import { servicesOf } from '@/lib/bookings/courses/places'
import type { Course, CourseUpdate } from '@/lib/bookings/courses/schemas'
import type { Client } from '@/lib/clients/records/schemas'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { isOpen } from '@/lib/scheduling/booking-status'
import { CourseProgress } from './course-progress'
import { NextVisit } from './next-visit'
import { PlanDialog } from './plan-dialog'
import { StartDialog } from './start-dialog'
import { TermsDialog } from './terms-dialog'
import { useCourses, useSessions } from './use-courses'

function Visits({ course }: { course: Course }): ReactNode {
  const t = useTranslations('courses')
  const locale = useLocale()
  const hers = useSessions(course.clientId)
  return (
    <ol className="mb-2 divide-y border-y empty:hidden">
      {course.visits.map(({ id, number, date, time, status, cancelReason }) => (
        <li key={id}>
          <Link
            href={`/admin/bookings/${id}`}
            prefetch={false}
            className="flex min-h-11 items-center gap-3 hover:text-wine"
          >
            <span className="w-5 font-semibold text-wine tabular-nums">{number}</span>
            <span className="min-w-0 grow">
              {formatDate(date, locale, 'medium')} · {time}
            </span>
            {isOpen({ status }) &&
              shortIntervals(hers, { id, date, serviceIds: servicesOf(course) }).length > 0 && (
                <TimerOff role="img" aria-label={t('tooClose')} className="size-4 shrink-0 text-danger" />
              )}
            <StatusBadge status={status} cancelReason={cancelReason} />
          </Link>
        </li>
      ))}
    </ol>
  )
}

function CourseCard({ course, onPlan }: { course: Course; onPlan(): void }): ReactNode {
  const t = useTranslations('courses')
  const locale = useLocale()
  const { intervals } = useIntervalWords()
  const [isEnding, setEnding] = useState(false)
  const [isCorrecting, setCorrecting] = useState(false)
  const { id, serviceName, status, version } = course
  const { mutate, isPending } = useAdminMutation({
    send: (status: CourseUpdate['status']) =>
      adminRequest('PUT /admin/courses/{id}', { params: { id }, body: { status, version } }),
    success: (_, status) => t(status === 'ended' ? 'end.done' : 'end.resumed'),
    failure: t('changeFailed'),
    onSuccess: () => setEnding(false),
  })

  return (
    <li className="py-4 text-sm first:pt-1 last:pb-0">
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <h3 className="heading text-2xl">{serviceName}</h3>
        <NextVisit course={course} />
      </div>
      <p className="mb-1.5 text-muted">
        {t('since', { date: formatDate(course.startedOn, locale, 'medium') })} ·{' '}
        <Price amount={course.price} />
        {course.billing !== 'per-visit' && ` · ${t(`billings.${course.billing}`)}`}
      </p>
      <CourseProgress course={course} />
      <details className="group">
        <summary className="flex min-h-11 w-fit cursor-pointer list-none items-center gap-1.5 font-semibold text-wine">
          {t('showVisits')}
          <ChevronDown aria-hidden className="size-4 group-open:rotate-180" />
        </summary>
        <Visits course={course} />
        <div className="mb-2 flex flex-wrap items-center justify-between gap-x-3">
          <p className="w-full text-muted">{intervals(course)}</p>
          <Button variant="secondary" size="sm" className="my-1" onClick={() => setCorrecting(true)}>
            {t('terms.change')}
          </Button>
          {status !== 'completed' && (
            <Button
              variant="secondary"
              size="sm"
              busy={isPending}
              className="my-1"
              onClick={() => (status === 'open' ? setEnding(true) : mutate('open'))}
            >
              {t(status === 'open' ? 'end.action' : 'end.resume')}
            </Button>
          )}
        </div>
      </details>
      {course.unbooked > 0 && (
        <Button variant="secondary" size="sm" onClick={onPlan} className="max-sm:w-full">
          <CalendarRange aria-hidden />
          {t('plan.action')}
        </Button>
      )}
      {isCorrecting && <TermsDialog course={course} onClose={() => setCorrecting(false)} />}
      <ConfirmDialog
        open={isEnding}
        onClose={() => setEnding(false)}
        title={t('end.title')}
        description={t('end.warning', { name: isolate(serviceName) })}
        confirmLabel={t('end.action')}
        busy={isPending}
        onConfirm={() => mutate('ended')}
      />
    </li>
  )
}

/** Lists a client's courses on her page. */
export function CoursesPanel({ client }: { client: Client }): ReactNode {
  const t = useTranslations('courses')
  const query = useCourses(client.id)
  const [isStarting, setStarting] = useState(false)
  const [planned, setPlanned] = useState<Course>()
  return (
    <Panel
      title={t('title')}
      action={<PanelButton onClick={() => setStarting(true)}>{t('start.title')}</PanelButton>}
    >
      <QueryState
        query={query}
        failure={t('loadFailed')}
        empty={<p className="text-sm text-muted">{t('none')}</p>}
      >
        {(courses) => (
          <ul className="divide-y">
            {courses
              .toSorted((a, b) => Number(b.status === 'open') - Number(a.status === 'open'))
              .map((course) => (
                <CourseCard key={course.id} course={course} onPlan={() => setPlanned(course)} />
              ))}
          </ul>
        )}
      </QueryState>
      {isStarting && (
        <StartDialog client={client} onClose={() => setStarting(false)} onStarted={setPlanned} />
      )}
      {planned && <PlanDialog opened={planned} onClose={() => setPlanned(undefined)} />}
    </Panel>
  )
}
