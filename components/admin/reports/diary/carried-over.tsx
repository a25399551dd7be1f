import { Moon } from 'lucide-react'
import { useLocale } from 'next-intl'
import type { ReactNode } from 'react'
import { formatDate } from '@/lib/platform/i18n/format'
import type { DiaryDay } from '@/lib/reports/diary/schemas'
import { useDiary } from './diary-context'
import { cardLook } from './looks'
import { useDiaryWords } from './use-diary-words'

/** Lists visits that run on from the day before. As cards, they would stretch the grid back to midnight. */
export function CarriedOver({ days, therapistId }: { days: DiaryDay[]; therapistId?: number }): ReactNode {
  const locale = useLocale()
  const words = useDiaryWords()
  const { openBooking } = useDiary()
  const visits = days.flatMap(({ date, carriedOver }) =>
    carriedOver
      .filter(({ treatments }) => !therapistId || treatments.some((each) => each.therapistId === therapistId))
      .map((booking) => ({ date, booking })),
  )
  if (visits.length === 0) return null
  return (
    <ul className="mb-2 flex flex-wrap gap-1.5">
      {visits.map(({ date, booking }) => (
        <li key={booking.id}>
          <button
            type="button"
            onClick={() => openBooking(booking.id)}
            className={`flex min-h-11 items-center gap-2 rounded-control px-3 text-start text-xs font-semibold hover:brightness-[0.97] md:pointer-fine:min-h-7 ${cardLook(booking)}`}
          >
            <Moon aria-hidden className="size-3.5 shrink-0" />
            {days.length > 1 && `${formatDate(date, locale, 'weekdayShort')} · `}
            {words.carriedOver(booking)}
          </button>
        </li>
      ))}
    </ul>
  )
}
