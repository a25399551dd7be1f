import { ArrowDown, ShieldAlert } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useCurrentUser } from '@/components/admin/accounts/sign-in/auth-provider'
import { ArrivedMark } from '@/components/admin/bookings/core/arrived-mark'
import { ReconfirmedMark } from '@/components/admin/bookings/core/reconfirmed-mark'
import { BookingLine } from '@/components/admin/bookings/core/booking-line'
import { RemarkLine } from '@/components/admin/bookings/core/guest-remark'
import { StatusBadge } from '@/components/admin/bookings/core/status-badge'
import { CoursePlaces } from '@/components/admin/bookings/courses/course-places'
import { AnswerBadges } from '@/components/admin/clients/questionnaire/answer-marks'
import { ClientMarks } from '@/components/admin/clients/records/client-marks'
import { useHasPassed } from '@/components/admin/kit/data/use-salon-time'
import { Panel } from '@/components/admin/kit/panel'
import { Badge } from '@/components/ui/badge'
import type { Booking } from '@/lib/bookings/core/schemas'
import { formatNumber, isolate } from '@/lib/platform/i18n/format'
import type { Today } from '@/lib/reports/dashboard/schemas'
import { PanelLink } from './panel-link'
import { StepButton } from './step-button'

/** How many guests are listed whose time has not come yet. */
const NEXT_SHOWN = 3
const LIST = '-mb-2 divide-y'

function Marks({ booking, spelledOut }: { booking: Booking; spelledOut?: boolean }): ReactNode {
  return (
    <>
      <CoursePlaces courses={booking.courses} />
      <ClientMarks client={booking.client} spelledOut={spelledOut} />
      <RemarkLine remark={booking.remark} />
    </>
  )
}

/** A visit of today, with who treats her and what they must know. */
function VisitLine({
  booking,
  children,
}: {
  booking: Today['next'][number]
  children: ReactNode
}): ReactNode {
  const t = useTranslations('diary.marks')
  const ownColumn = useCurrentUser().therapistId
  const ofOthers = booking.treatments.filter(({ therapistId }) => therapistId !== ownColumn)
  const therapists = new Set(ofOthers.map(({ therapistName }) => isolate(therapistName)))
  const note = (
    <>
      <span className="flex flex-wrap items-center gap-x-2 text-muted">
        {[...therapists].join(' · ')}
        {booking.status === 'pending' && <StatusBadge status="pending" />}
        <ArrivedMark booking={booking} />
        <ReconfirmedMark booking={booking} />
        {booking.lacksConsultation && (
          <Badge tone="danger">
            <ShieldAlert aria-hidden />
            {t('unconsulted')}
          </Badge>
        )}
        <AnswerBadges flags={booking.answerFlags} />
      </span>
      <Marks booking={booking} spelledOut />
    </>
  )
  return (
    <BookingLine booking={booking} oneDay note={note}>
      {children}
    </BookingLine>
  )
}

export function NextPanel({ today: { next, isOpen, bookingCount } }: { today: Today }): ReactNode {
  const t = useTranslations('dashboard.today')
  const due = next.filter(useHasPassed())
  const all = bookingCount > 0 && (
    <PanelLink href="/admin/diary">{t('all', { count: bookingCount })}</PanelLink>
  )
  return (
    <Panel title={t('next')} action={all}>
      {next.length === 0 ? (
        <p className="text-sm text-muted">{t(bookingCount > 0 ? 'noMore' : isOpen ? 'none' : 'closed')}</p>
      ) : (
        <ul className={LIST}>
          {next.slice(0, due.length + NEXT_SHOWN).map((booking) => (
            <VisitLine key={booking.id} booking={booking}>
              <StepButton step="arrive" booking={booking} />
            </VisitLine>
          ))}
        </ul>
      )}
    </Panel>
  )
}

export function RequestsPanel({ today: { requests, requestCount } }: { today: Today }): ReactNode {
  const t = useTranslations('dashboard.requests')
  const count = formatNumber(requestCount, useLocale())
  const all = requestCount > requests.length && (
    <PanelLink href="/admin/bookings?status=pending">{t('all', { count })}</PanelLink>
  )
  return (
    <Panel title={t('title')} action={all}>
      {requests.length === 0 ? (
        <p className="text-sm text-muted">{t('none')}</p>
      ) : (
        <ul className={LIST}>
          {requests.map((booking) => (
            <BookingLine key={booking.id} booking={booking} note={<Marks booking={booking} />}>
              <StepButton step="confirm" booking={booking} />
            </BookingLine>
          ))}
        </ul>
      )}
    </Panel>
  )
}

/** On a phone, a busy day's lists push the requests out of view. */
export function RequestsLink({ today: { here, next, requestCount } }: { today: Today }): ReactNode {
  const t = useTranslations('bookings')
  if (requestCount === 0 || here.length + next.length < 2) return null
  return (
    <a
      href="#requests"
      className="flex min-h-11 items-center justify-between gap-3 rounded-panel bg-blush px-4 text-sm font-semibold text-wine md:hidden"
    >
      {t('waiting', { count: requestCount })}
      <ArrowDown aria-hidden className="size-4.5" />
    </a>
  )
}

interface CompletingProps {
  today: Today
  onComplete(booking: Booking): void
}

export function HerePanel({ today: { here }, onComplete }: CompletingProps): ReactNode {
  const t = useTranslations('dashboard.today')
  if (here.length === 0) return null
  return (
    <Panel title={t('here')}>
      <ul className={LIST}>
        {here.map((booking) => (
          <VisitLine key={booking.id} booking={booking}>
            <StepButton step="complete" booking={booking} onAsk={onComplete} />
          </VisitLine>
        ))}
      </ul>
    </Panel>
  )
}

export function IncompletePanel({
  today: { incomplete, incompleteCount },
  onComplete,
}: CompletingProps): ReactNode {
  const t = useTranslations('dashboard.today')
  if (incomplete.length === 0) return null
  const more = incompleteCount > incomplete.length && (
    <p className="text-sm text-muted">{t('latest', { shown: incomplete.length, count: incompleteCount })}</p>
  )
  return (
    <Panel title={t('incomplete')} action={more}>
      <ul className={LIST}>
        {incomplete.map((booking) => (
          <BookingLine key={booking.id} booking={booking} note={<Marks booking={booking} />}>
            {/* This guest has left, so only a price that is still open needs the dialog. */}
            <StepButton
              step="complete"
              booking={booking}
              onAsk={booking.priceKind === 'fixed' ? undefined : onComplete}
            />
          </BookingLine>
        ))}
      </ul>
    </Panel>
  )
}
