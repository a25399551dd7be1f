import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatDate } from '@/lib/platform/i18n/format'
import { useDiary } from './diary-context'
import { isIdle, type Lane } from './lanes'
import { useDiaryWords } from './use-diary-words'

const FRAME = '@container flex size-full flex-col justify-center px-3 text-start'
const DETAIL = 'block max-w-full truncate text-xs/4.5 text-muted tabular-nums'

export function TherapistHeading({ lane }: { lane: Lane }): ReactNode {
  const t = useTranslations('diary')
  const words = useDiaryWords()
  const count = new Set(lane.entries.map(({ booking }) => booking.id)).size
  return (
    <div className={FRAME}>
      <h2
        className={clsx(
          'truncate font-display text-[1.375rem]/6.5 font-semibold',
          isIdle(lane) && 'text-muted',
        )}
      >
        <bdi>{lane.therapist.name}</bdi>
      </h2>
      <p className={DETAIL}>
        {words.shift(lane)}
        {count > 0 && <span className="@max-[10rem]:hidden"> · {t('visits', { count })}</span>}
      </p>
    </div>
  )
}

export function DayHeading({ lane }: { lane: Lane }): ReactNode {
  const locale = useLocale()
  const words = useDiaryWords()
  const { today, showDay } = useDiary()
  const { date } = lane.day
  return (
    <button
      type="button"
      aria-current={date === today && 'date'}
      onClick={() => showDay(date)}
      className={`${FRAME} -outline-offset-2 hover:bg-blush aria-[current=date]:text-wine aria-[current=date]:shadow-[inset_0_-2px_currentColor]`}
    >
      <span className="block max-w-full truncate text-sm font-bold">
        {formatDate(date, locale, 'weekdayShort')} {Number(date.slice(8))}
      </span>
      <span className={DETAIL}>{words.shift(lane)}</span>
    </button>
  )
}
