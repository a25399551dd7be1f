import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { LanguageChoice } from '@/components/admin/kit/language-choice'
import { MarkDot } from '@/components/admin/kit/mark-dot'
import { LANGUAGE_NAMES } from '@/lib/platform/i18n/locales'
import { PART_NAMES } from '@/lib/salon/website/website'
import { useEditor } from './editor-context'
import { useOfferedLanguages, useUntranslated } from './use-marks'

/** Chooses the language of the text fields and of the preview. One that is switched off can still be prepared. */
export function LanguageTabs(): ReactNode {
  const t = useTranslations('website')
  const { language, setLanguage } = useEditor()
  const offered = useOfferedLanguages()
  const lacking = useUntranslated(PART_NAMES)
  return (
    <LanguageChoice label={t('language')} value={language} onChange={setLanguage}>
      {(locale) => (
        <>
          <span lang={locale} className={clsx(!offered.includes(locale) && 'font-normal line-through')}>
            {LANGUAGE_NAMES[locale]}
          </span>
          {!offered.includes(locale) && <span className="sr-only">{t('marks.off')}</span>}
          {lacking.includes(locale) && <MarkDot label={t('marks.untranslated')} tone="warning" />}
        </>
      )}
    </LanguageChoice>
  )
}
