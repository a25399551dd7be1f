import { CircleX, Printer, TimerOff, Zap } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { OnlyWith } from '@/components/admin/accounts/sign-in/auth-provider'
import { StatusLabel } from '@/components/admin/bookings/core/status-badge'
import { ANSWER_MARKS } from '@/components/admin/clients/questionnaire/answer-marks'
import { useClientMarks } from '@/components/admin/clients/records/client-marks'
import { OfferTimesButton } from '@/components/admin/messaging/whatsapp/offer-times-button'
import { TomorrowLink } from '@/components/admin/messaging/whatsapp/tomorrow-link'
import { OutTodayButton } from '@/components/admin/salon/hours/out-today-button'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { formatDate } from '@/lib/platform/i18n/format'
import type { DiaryBooking, DiaryDay } from '@/lib/reports/diary/schemas'
import { useDiary } from './diary-context'
import { FillGapButton } from './fill-gap'
import { CLEANUP_LOOK, markedClient, MARKS } from './looks'

/** The legend names only those marks of clients that the days show. */
function Legend({ days }: { days: DiaryDay[] }): ReactNode {
  const t = useTranslations('diary')
  const courses = useTranslations('courses')
  const reasons = useTranslations('bookings.reasons')
  const marks = useTranslations('clients.marks')
  const marksOf = useClientMarks()
  const visits = days.flatMap(({ bookings }) => bookings)
  const marksInUse = MARKS.filter(
    ({ name, isOn }) => !ANSWER_MARKS.some((mark) => mark.name === name) || visits.some(isOn),
  )
  const shown = days.flatMap(({ bookings }) => bookings.map(markedClient).flatMap(marksOf))
  const clientMarks = [...new Map(shown.map((mark) => [mark.kind, mark])).values()]
  return (
    <ul
      aria-label={t('legend')}
      className="flex min-w-0 flex-1 flex-wrap gap-x-3.5 text-xs text-muted *:flex *:items-center *:gap-1 max-md:mt-2 max-md:basis-full md:min-w-md [&_svg]:size-3.5"
    >
      {(['pending', 'confirmed', 'completed'] as const).map((status) => (
        <li key={status}>
          <StatusLabel status={status} />
        </li>
      ))}
      {clientMarks.map(({ kind, Icon }) => (
        <li key={kind}>
          <Icon aria-hidden />
          {kind === 'noShows' ? reasons('no-show') : marks(kind)}
        </li>
      ))}
      {marksInUse.map(({ name, Icon }) => (
        <li key={name}>
          <Icon aria-hidden />
          {t(`marks.${name}`)}
        </li>
      ))}
      <li>
        <TimerOff aria-hidden />
        {courses('tooClose')}
      </li>
      <li>
        <Zap aria-hidden />
        {t('equipment')}
      </li>
      <li>
        <span className={`size-3.5 rounded-xs border border-rose ${CLEANUP_LOOK}`} />
        {t('cleanup')}
      </li>
    </ul>
  )
}

function Cancelled({ bookings }: { bookings: DiaryBooking[] }): ReactNode {
  const t = useTranslations('diary')
  const locale = useLocale()
  const reason = useTranslations('bookings.reasons')
  const { openBooking } = useDiary()
  const [isOpen, setOpen] = useState(false)
  if (bookings.length === 0 && !isOpen) return null
  const noShows = bookings.filter(({ cancelReason }) => cancelReason === 'no-show').length
  const cancelled = bookings.length - noShows
  // The reports count the two apart, so the diary must not call a no-show cancelled.
  const title = [
    (cancelled > 0 || noShows === 0) && t('cancelled', { count: cancelled }),
    noShows > 0 && t('noShows', { count: noShows }),
  ]
    .filter(Boolean)
    .join(' · ')
  return (
    <>
      <Button variant="ghost" size="sm" onClick={() => setOpen(true)}>
        <CircleX aria-hidden />
        {title}
      </Button>
      <Dialog open={isOpen} onClose={() => setOpen(false)} title={title}>
        <ul className="divide-y">
          {bookings.map(({ id, name, date, time, treatments, cancelReason }) => (
            <li key={id}>
              <button
                type="button"
                onClick={() => openBooking(id)}
                className="block w-full py-2.5 text-start text-sm hover:text-wine"
              >
                <span className="flex justify-between gap-3 font-semibold">
                  <bdi>{name}</bdi>
                  {cancelReason && <span className="shrink-0 text-danger">{reason(cancelReason)}</span>}
                </span>
                <span className="text-muted">
                  {[
                    formatDate(date, locale, 'short'),
                    time,
                    ...treatments.map(({ serviceName }) => serviceName),
                  ].join(' · ')}
                </span>
              </button>
            </li>
          ))}
        </ul>
      </Dialog>
    </>
  )
}

interface DiaryFooterProps {
  days: DiaryDay[]
  therapistId?: number
  hasLegend: boolean
}

export function DiaryFooter({ days, therapistId, hasLegend }: DiaryFooterProps): ReactNode {
  const t = useTranslations('diary')
  const { today } = useDiary()
  const cancelled = days
    .flatMap(({ bookings }) => bookings)
    .filter(({ status }) => status === 'cancelled')
    .filter(({ treatments }) => !therapistId || treatments.some((each) => each.therapistId === therapistId))
  return (
    <div className="mt-1 flex flex-wrap items-center md:-mb-2">
      {hasLegend && <Legend days={days} />}
      <div className="flex flex-wrap items-center">
        <Cancelled bookings={cancelled} />
        {days.some(({ date, open }) => date === today && open.length > 0) && (
          <OnlyWith permission="blocks:write">
            <OutTodayButton variant="ghost" size="sm" />
          </OnlyWith>
        )}
        <FillGapButton days={days} therapistId={therapistId} />
        <OfferTimesButton date={days[0]?.date} therapistId={therapistId} />
        <OnlyWith permission="contacts:read">
          <TomorrowLink variant="ghost" />
        </OnlyWith>
        {days.length === 1 && (
          <Button variant="ghost" size="sm" onClick={() => print()}>
            <Printer aria-hidden />
            {t('print')}
          </Button>
        )}
      </div>
    </div>
  )
}
