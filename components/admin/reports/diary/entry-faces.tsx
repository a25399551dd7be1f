import { clsx } from 'clsx'
import { Link2, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { STATUS_LOOKS } from '@/components/admin/bookings/core/status-badge'
import { PlaceMark } from '@/components/admin/bookings/courses/place-mark'
import { isTooClose } from '@/components/admin/bookings/courses/use-course-words'
import { MissingMark } from '@/components/admin/clients/consent/missing-mark'
import { Ltr } from '@/components/ui/ltr'
import { type Entry, equipmentOf, serviceNames } from '@/lib/reports/diary/entries'
import { type Span, spanText } from '@/lib/reports/diary/spans'
import { clockTime } from '@/lib/scheduling/time-ranges'
import { BookingMarks } from './booking-marks'

/** The shortest treatments, in minutes, whose cards are tall enough for two, three and four lines. */
const LINES_FROM = { two: 30, three: 45, four: 60 }
/** The padding keeps the dots below Arabic letters from being cut off by the tight lines. */
const LINE = 'flex items-center gap-1.5 [&>.truncate]:-my-1 [&>.truncate]:py-1'

/** The minutes that each further line of text needs. */
const MINUTES_PER_LINE = 14

/** The mark of the first of an entry's lines that is part of a course, or too close to another session. */
export function CourseMark({ entry: { booking, parts } }: { entry: Entry }): ReactNode {
  const inCourse = parts.find(
    ({ line }) =>
      isTooClose(booking, line.serviceId) ||
      booking.courses.some(({ serviceId }) => serviceId === line.serviceId),
  )
  return <PlaceMark booking={booking} serviceId={(inCourse ?? parts[0]).line.serviceId} />
}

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
export function ColumnFace({ entry, span }: { entry: Entry; span: Span }): ReactNode {
  const { booking, number, total } = entry
  const duration = span.end - span.start
  const [serviceName, equipment] = [serviceNames(entry), equipmentOf(entry)]
  const hasNote =
    duration >= LINES_FROM.four && number === 1 && span.start === entry.start && booking.note !== ''
  const spareLines = Math.floor((duration - LINES_FROM.three) / MINUTES_PER_LINE) - Number(hasNote)
  const wraps = entry.parts.length > 1 && spareLines > 0
  const hasTimeLine = duration >= LINES_FROM.three
  return (
    <span
      className={clsx(
        'sticky top-13 block ps-2 pe-1.5 text-xs/4 text-muted',
        duration >= LINES_FROM.four ? 'pt-1' : 'pt-px',
      )}
    >
      <span className={LINE}>
        <bdi className="truncate text-[0.8125rem] font-bold text-ink">{booking.name}</bdi>
        {duration < LINES_FROM.two && <span className="min-w-0 flex-1 truncate">{serviceName}</span>}
        {duration < LINES_FROM.two && <CourseMark entry={entry} />}
        <span className="ms-auto flex shrink-0 items-center gap-1">
          {total > 1 && (
            <span className="flex items-center gap-0.5 font-semibold text-wine @max-[6rem]:hidden">
              <Link2 aria-hidden className="size-3.5" />
              <Ltr className="@max-[11rem]:hidden">{`${number}/${total}`}</Ltr>
            </span>
          )}
          {booking.lacksConsultation && <MissingMark className="@min-[6rem]:hidden" />}
          <span className="contents @max-[6rem]:hidden">
            <BookingMarks booking={booking} />
          </span>
          <StatusIcon
            entry={entry}
            className={clsx('size-3.5', booking.status === 'confirmed' && '@max-[11rem]:hidden')}
          />
        </span>
      </span>
      {duration >= LINES_FROM.two && (
        <span className={LINE}>
          {!hasTimeLine && <span className="shrink-0 tabular-nums">{clockTime(span.start)}</span>}
          <CourseMark entry={entry} />
          <span
            style={{ WebkitLineClamp: 1 + spareLines }}
            className={clsx('text-ink', wraps ? 'line-clamp-2' : 'truncate')}
          >
            {serviceName}
          </span>
          {!hasTimeLine && <Equipment names={equipment} />}
        </span>
      )}
      {hasTimeLine && (
        <span className={LINE}>
          <Ltr className="tabular-nums @max-[6rem]:hidden">{spanText(span)}</Ltr>
          <span className="tabular-nums @min-[6rem]:hidden">{clockTime(span.start)}</span>
          <Equipment names={equipment} />
        </span>
      )}
      {hasNote && (
        <span className={LINE}>
          <bdi className="truncate text-wine">{booking.note}</bdi>
        </span>
      )}
    </span>
  )
}

/** What a card in a row of the week shows. Only a confirmed one goes without its status icon. */
export function RowFace({ entry }: { entry: Entry }): ReactNode {
  const { booking } = entry
  const [firstName] = booking.name.split(' ')
  return (
    <span className="flex h-full flex-col justify-center ps-1 text-[0.6875rem]/[0.9375rem] [&_.truncate]:-my-1 [&_.truncate]:py-1 [&_svg]:size-2.5">
      <span className="flex items-center gap-0.5 font-bold">
        {entry.total > 1 && <Link2 aria-hidden className="shrink-0 text-wine" />}
        <bdi className="truncate @max-[5.5rem]:hidden">{booking.name}</bdi>
        <bdi className="truncate @min-[5.5rem]:hidden">{firstName}</bdi>
      </span>
      <span className="flex items-center gap-0.5 text-muted">
        {booking.lacksConsultation && <MissingMark className="@min-[4rem]:hidden" />}
        {booking.status !== 'confirmed' && <StatusIcon entry={entry} className="" />}
        <CourseMark entry={entry} />
        {equipmentOf(entry).length > 0 && <Zap aria-hidden className="shrink-0" />}
        <span className="truncate">{serviceNames(entry)}</span>
        <span className="ms-auto flex gap-0.5 @max-[4rem]:hidden">
          <BookingMarks booking={booking} />
        </span>
      </span>
    </span>
  )
}
