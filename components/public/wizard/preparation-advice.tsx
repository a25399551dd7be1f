import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { BookedVisit } from './booked-visit'

export function PreparationAdvice({ treatments }: Pick<BookedVisit, 'treatments'>): ReactNode {
  const t = useTranslations('wizard')
  const locale = useLocale()
  const advised = treatments.filter(({ preparation }) => inLanguage(preparation, locale))
  if (advised.length === 0) return null
  return (
    <div className="border-t border-rose/60 pt-5">
      <h4 className="eyebrow text-wine">{t('preparation')}</h4>
      {advised.map(({ id, name, preparation }) => (
        <p key={id} className="mt-3 max-w-2xl text-sm/relaxed whitespace-pre-line">
          {treatments.length > 1 && (
            <strong className="block font-semibold">{inLanguage(name, locale)}</strong>
          )}
          {inLanguage(preparation, locale)}
        </p>
      ))}
    </div>
  )
}
