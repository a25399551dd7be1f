import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { FilterTabs } from '@/components/admin/kit/filter-tabs'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { adminRequest } from '@/lib/api/admin-client'
import { directionOf, type Locale, LOCALES } from '@/lib/platform/i18n/locales'
import { MAX_NAME_LENGTH } from '@/lib/salon/catalog/fields'
import { shortName, type Translations } from '@/lib/salon/catalog/list-schemas'
import { focusNext } from './focus-next'
import type { ListDialogProps } from './list-data'
import { repeatedCategories, type Untranslated, untranslatedIn } from './untranslated'
import { useListEdit } from './use-list-edit'

/** The most names that are shown at once. The next ones move up as these are saved. */
const BATCH = 100

/** The missing names, one language at a time. What is typed waits in its language's tab until it is saved. */
export function TranslateDialog({ list, onClose }: ListDialogProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const names = untranslatedIn(list, locale)
  const countIn = (each: Locale): number => names.filter(({ missing }) => missing.includes(each)).length
  const [language, setLanguage] = useState(LOCALES.find(countIn) ?? locale)
  const [typed, setTyped] = useState<Partial<Record<Locale, Record<string, string>>>>({})
  const [isChecked, setChecked] = useState(false)
  const rows = [...repeatedCategories(list, locale), ...names]
    .filter(({ missing }) => missing.includes(language))
    .slice(0, BATCH)
  const keyOf = ({ kind, id }: Untranslated): string => `${kind} ${id}`
  const textOf = (row: Untranslated): string => typed[language]?.[keyOf(row)] ?? ''
  const errorOf = (row: Untranslated): string | undefined =>
    textOf(row).trim() ? shortName.safeParse(textOf(row)).error?.issues[0]?.message : undefined
  const filled = rows.filter((row) => textOf(row).trim())

  const save = useListEdit({
    send: (body: Translations) => adminRequest('PUT /admin/price-list/translations', { body }),
    onSuccess: (_, body) => setTyped((all) => ({ ...all, [body.locale]: {} })),
  })

  function submit(): void {
    const isFaulty = filled.some(errorOf)
    setChecked(isFaulty)
    if (isFaulty) return
    const of = (kind: Untranslated['kind']): Translations['services'] =>
      filled.filter((row) => row.kind === kind).map((row) => ({ id: row.id, text: textOf(row) }))
    save.mutate({
      locale: language,
      services: of('services'),
      headings: of('headings'),
      combinations: of('combinations'),
      categories: of('categories'),
    })
  }

  const kinds = {
    services: '',
    headings: t('changes.fields.heading'),
    combinations: '',
    categories: t('catalog.fields.category'),
  }

  return (
    <FormDialog
      focusPanel
      title={t('priceEditor.translate.title')}
      description={t('priceEditor.translate.hint')}
      busy={save.isPending}
      isDirty={Object.values(typed).some((texts) => Object.values(texts).some(Boolean))}
      submitDisabled={filled.length === 0}
      onClose={onClose}
      onSubmit={(event) => {
        event.preventDefault()
        submit()
      }}
    >
      <FilterTabs<Locale>
        label={t('common.language')}
        options={LOCALES.map((value) => ({
          value,
          label: `${t(`admin.languages.${value}`)} ${countIn(value) || ''}`.trim(),
        }))}
        value={language}
        onChange={setLanguage}
      />
      {rows.length === 0 && <p className="text-sm text-muted">{t('priceEditor.translate.complete')}</p>}
      <div className="grid gap-3 sm:grid-cols-2">
        {rows.map((row) => (
          <Field
            key={keyOf(row)}
            error={isChecked ? errorOf(row) : undefined}
            label={
              <>
                <bdi>{row.text}</bdi>
                {kinds[row.kind] && <span className="font-normal text-muted"> · {kinds[row.kind]}</span>}
              </>
            }
          >
            <Input
              lang={language}
              dir={directionOf(language)}
              maxLength={MAX_NAME_LENGTH}
              autoComplete="off"
              enterKeyHint="next"
              readOnly={save.isPending}
              value={textOf(row)}
              onChange={({ target }) =>
                setTyped({ ...typed, [language]: { ...typed[language], [keyOf(row)]: target.value } })
              }
              onKeyDown={focusNext}
            />
          </Field>
        ))}
      </div>
    </FormDialog>
  )
}
