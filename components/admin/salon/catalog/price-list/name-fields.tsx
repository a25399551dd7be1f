import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { directionOf, type Locale, type Localized, missingLanguages } from '@/lib/platform/i18n/locales'
import { FORM_LANGUAGES } from '@/lib/salon/catalog/fields'
import { FoldedFields } from '../folded-fields'
import { TextField } from '../form-fields'
import { focusNext } from './focus-next'

/** The name in the user's language. `standIn` is what guests see while it is empty. */
export function NameField({ standIn }: { standIn?: string }): ReactNode {
  const t = useTranslations('common')
  return (
    <TextField
      name={`name.${useLocale()}`}
      label={t('name')}
      input={{ placeholder: standIn, onKeyDown: focusNext }}
    />
  )
}

export function OtherNames(): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const missing = missingLanguages(useWatch<{ name: Localized }, 'name'>({ name: 'name' }))
  const others = FORM_LANGUAGES.filter((language) => language !== locale)
  const nameOf = (language: Locale): string => t(`admin.languages.${language}`)
  const count = others.filter((language) => !missing.includes(language)).length
  return (
    <FoldedFields
      label={t('priceEditor.line.languages')}
      summary={t('priceEditor.setup.some', { count, total: others.length })}
      fields={others.map((language) => `name.${language}`)}
    >
      {others.map((language) => (
        <TextField
          key={language}
          name={`name.${language}`}
          label={nameOf(language)}
          input={{ lang: language, dir: directionOf(language) }}
        />
      ))}
    </FoldedFields>
  )
}
