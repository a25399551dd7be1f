import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { distinct } from '@/lib/platform/lists/distinct'
import type { BookedVisit } from './booked-visit'

export function PreparationAdvice({ treatments }: Pick<BookedVisit, 'treatments'>): ReactNode {
  const t = useTranslations('wizard')
  const locale = useLocale()
  // Zones often share their advice, which is then given once.
  const advice = distinct(treatments.map(({ preparation }) => inLanguage(preparation, locale))).filter(
    Boolean,
  )
  const namesFor = (text: string): string =>
    treatments
      .filter(({ preparation }) => inLanguage(preparation, locale) === text)
      .map(({ name }) => inLanguage(name, locale))
      .join(' + ')
  if (advice.length === 0) return null
  return (
    <div className="border-t border-rose/60 pt-5">
      <h4 className="eyebrow text-wine">{t('preparation')}</h4>
      {advice.map((text) => (
        <p key={text} className="mt-3 max-w-2xl text-sm/relaxed whitespace-pre-line">
          {treatments.length > 1 && <strong className="block font-semibold">{namesFor(text)}</strong>}
          {text}
        </p>
      ))}
    </div>
  )
}
