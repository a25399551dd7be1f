import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import { Field } from '@/components/ui/field'
import { Select } from '@/components/ui/select'
import { type Locale, LOCALES } from '@/lib/platform/i18n/locales'

/** The enclosing form's field for the client's language. */
export function LanguageField(): ReactNode {
  const t = useTranslations()
  const { register } = useFormContext<{ locale: Locale }>()
  return (
    <Field label={t('common.language')}>
      <Select {...register('locale')}>
        {LOCALES.map((locale) => (
          <option key={locale} value={locale}>
            {t(`admin.languages.${locale}`)}
          </option>
        ))}
      </Select>
    </Field>
  )
}
