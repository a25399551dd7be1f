import { clsx } from 'clsx'
import { Link2, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { Ltr } from '@/components/ui/ltr'
import { type Entry, treatmentSpan } from '@/lib/diary/entries'
import { clockText, spanText } from '@/lib/diary/spans'
import { STATUS_LOOKS } from '../bookings/status-badge'
import { BookingMarks } from './booking-marks'

/** The shortest treatments, in minutes, whose cards are tall enough for two, three and four lines. */
const LINES_FROM = { two: 25, three: 40, four: 55 }
const LINE = 'flex items-center gap-1.5'

function StatusIcon({ entry, className }: { entry: Entry; className: string }): ReactNode {
  const { icon: Icon } = STATUS_LOOKS[entry.booking.status]
  return <Icon aria-hidden className={clsx('shrink-0 text-(--accent)', className)} />
}

function Equipment({ names }: { names: string[] }): ReactNode {
  if (names.length === 0) return null
  return (
    <span className="ms-auto flex max-w-1/2 shrink-0 items-center gap-0.5">
      <Zap aria-hidden className="size-3 shrink-0" />
      <bdi className="truncate @max-[12rem]:hidden">{names.join(', ')}</bdi>
    </span>
  )
}

/** What a card in a column shows, by the room that it has. */
export function ColumnFace({ entry }: { entry: Entry }): ReactNode {
  const { booking, treatment, position } = entry
  const { duration, serviceName, equipment } = treatment
  const parts = booking.treatments.length
  const hasTimeLine = duration >= LINES_FROM.three
  return (
    <span
      className={clsx(
        'block ps-2 pe-1.5 text-xs/4.5 text-muted',
        duration >= LINES_FROM.two ? 'pt-1' : 'pt-0.5',
      )}
    >
      <span className={LINE}>
        <bdi className="truncate text-[0.8125rem] font-bold text-ink">{booking.name}</bdi>
        {duration < LINES_FROM.two && <span className="min-w-0 flex-1 truncate">{serviceName}</span>}
        <span className="ms-auto flex shrink-0 items-center gap-1">
          {parts > 1 && (
            <span className="flex items-center gap-0.5 font-semibold text-wine @max-[9rem]:hidden">
              <Link2 aria-hidden className="size-3.5" />
              <Ltr>{`${position + 1}/${parts}`}</Ltr>
            </span>
          )}
          <span className="contents @max-[6rem]:hidden">
            <BookingMarks booking={booking} />
          </span>
          <StatusIcon entry={entry} className="size-3.5" />
        </span>
      </span>
      {duration >= LINES_FROM.two && (
        <span className={LINE}>
          {!hasTimeLine && <span className="shrink-0 tabular-nums">{clockText(entry.start)}</span>}
          <span className="truncate text-ink">{serviceName}</span>
          {!hasTimeLine && <Equipment names={equipment} />}
        </span>
      )}
      {hasTimeLine && (
        <span className={LINE}>
          <Ltr className="truncate tabular-nums">{spanText(treatmentSpan(entry))}</Ltr>
          <Equipment names={equipment} />
        </span>
      )}
      {duration >= LINES_FROM.four && position === 0 && booking.note && (
        <span className={LINE}>
          <bdi className="truncate text-wine">{booking.note}</bdi>
        </span>
      )}
    </span>
  )
}

/** What a card in a row of the week shows. Only a confirmed one goes without its status icon. */
export function RowFace({ entry }: { entry: Entry }): ReactNode {
  const { booking, treatment, position } = entry
  const [firstName] = booking.name.split(' ')
  return (
    <span className="flex h-full flex-col justify-center ps-1 pe-0.5 text-[0.6875rem]/[0.9375rem] [&_svg]:size-2.5">
      <span className="flex items-center gap-0.5 font-bold">
        {position > 0 && <Link2 aria-hidden className="shrink-0 text-wine" />}
        <bdi className="truncate @max-[6.5rem]:hidden">{booking.name}</bdi>
        <bdi className="overflow-hidden whitespace-nowrap @min-[6.5rem]:hidden">{firstName}</bdi>
      </span>
      <span className="flex items-center gap-0.5 text-muted">
        {booking.status !== 'confirmed' && <StatusIcon entry={entry} className="" />}
        <span className="truncate">{treatment.serviceName}</span>
        <span className="ms-auto flex gap-0.5 @max-[4rem]:hidden">
          <BookingMarks booking={booking} />
        </span>
      </span>
    </span>
  )
}
