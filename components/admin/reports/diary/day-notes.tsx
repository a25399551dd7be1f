import { Clock, PartyPopper, Wrench } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatDate } from '@/lib/platform/i18n/format'
import type { DiaryDay } from '@/lib/reports/diary/schemas'
import { holdsTime } from '@/lib/scheduling/booking-status'
import { clockTime } from '@/lib/scheduling/time-ranges'
import { useDiaryWords } from './use-diary-words'

/** What concerns a whole day and has no lane: equipment that is out, a holiday that is worked, and a clock change. */
export function DayNotes({ days }: { days: DiaryDay[] }): ReactNode {
  const t = useTranslations('diary')
  const locale = useLocale()
  const words = useDiaryWords()
  const notes = days.flatMap((day) => {
    const { date, holiday, open, blocks, bookings, clockChange } = day
    const isWorked = open.length > 0 || bookings.some(holdsTime)
    if (!isWorked) return []
    const prefix = days.length > 1 ? `${formatDate(date, locale, 'weekdayShort')} · ` : ''
    const outages = blocks
      .filter(({ equipmentName }) => equipmentName !== null)
      .map((block) => ({ key: `${date} ${block.id}`, Icon: Wrench, text: prefix + words.outage(block, day) }))
    const change =
      clockChange && t('clockChange', { from: clockTime(clockChange.start), to: clockTime(clockChange.end) })
    return [
      ...(holiday ? [{ key: date, Icon: PartyPopper, text: prefix + holiday }] : []),
      ...(change ? [{ key: `${date} clock`, Icon: Clock, text: prefix + change }] : []),
      ...outages,
    ]
  })
  if (notes.length === 0) return null
  return (
    <ul className="mb-2 flex flex-wrap gap-1.5">
      {notes.map(({ key, Icon, text }) => (
        <li
          key={key}
          className="flex items-center gap-2 rounded-control bg-warning-tint px-3 py-1.5 text-xs font-semibold text-warning"
        >
          <Icon aria-hidden className="size-3.5 shrink-0" />
          {text}
        </li>
      ))}
    </ul>
  )
}
