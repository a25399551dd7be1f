'use client'

import { Languages } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { LANGUAGE_NAMES, type Locale, LOCALES } from '@/lib/platform/i18n/locales'
import { storeLocale } from '@/lib/platform/i18n/store-locale'
import { ChoiceMenu } from '../kit/choice-menu'

const OPTIONS = LOCALES.map((value) => ({ value, label: <span lang={value}>{LANGUAGE_NAMES[value]}</span> }))

export function LanguageMenu({ className }: { className: string }): ReactNode {
  const t = useTranslations('common')
  const locale = useLocale()
  const router = useRouter()

  function choose(chosen: Locale): void {
    storeLocale(chosen)
    // Refreshing keeps what has been typed, which a reload of the page would lose.
    router.refresh()
  }

  return (
    <ChoiceMenu options={OPTIONS} value={locale} onChange={choose}>
      <button
        type="button"
        aria-label={`${t('language')}: ${LANGUAGE_NAMES[locale]}`}
        title={t('language')}
        className={className}
      >
        <Languages aria-hidden />
        <span className="in-data-collapsed:sr-only">{LANGUAGE_NAMES[locale]}</span>
      </button>
    </ChoiceMenu>
  )
}
