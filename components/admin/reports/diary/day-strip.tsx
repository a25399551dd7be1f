import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatDate } from '@/lib/platform/i18n/format'
import { useDiary } from './diary-context'
import type { DiaryAddress } from './use-diary-address'

export function DayStrip({ address: { date, week, go } }: { address: DiaryAddress }): ReactNode {
  const t = useTranslations('diary')
  const locale = useLocale()
  const { today } = useDiary()
  // Arabic has no short weekday names.
  const weekdayStyle = locale === 'ar' ? 'weekdayNarrow' : 'weekdayShort'
  return (
    <div
      role="group"
      aria-label={t('days')}
      className="sticky top-14 z-10 -mt-3 mb-1 grid grid-cols-7 bg-ivory py-2 max-md:-mx-4 max-md:px-3 md:top-0 md:max-w-3xl"
    >
      {week.map((each) => (
        <button
          key={each}
          type="button"
          aria-pressed={each === date}
          aria-current={each === today && 'date'}
          onClick={() => go({ date: each })}
          className="mx-auto flex h-14 w-11 flex-col items-center justify-center arch pt-1 hover:bg-blush aria-pressed:bg-wine aria-pressed:text-ivory aria-[current=date]:inset-ring aria-[current=date]:inset-ring-wine"
        >
          <span className="sr-only">{formatDate(each, locale, 'long')}</span>
          <span aria-hidden className="text-[0.6875rem]/4 opacity-80">
            {formatDate(each, locale, weekdayStyle)}
          </span>
          <span aria-hidden className="text-base/6 font-semibold tabular-nums">
            {Number(each.slice(8))}
          </span>
        </button>
      ))}
    </div>
  )
}
