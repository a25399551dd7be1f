import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { ImageUploader } from '@/components/admin/kit/image-uploader'
import { useSpanText } from '@/components/admin/kit/use-span-text'
import { WeeklyHoursEditor } from '@/components/admin/kit/weekly-hours-editor'
import { Button } from '@/components/ui/button'
import { Field, FieldError } from '@/components/ui/field'
import { Input, Textarea } from '@/components/ui/input'
import { Notice } from '@/components/ui/notice'
import { PhoneInput } from '@/components/ui/phone-input'
import { Select } from '@/components/ui/select'
import { Switch } from '@/components/ui/switch'
import { LOCALES } from '@/lib/platform/i18n/locales'
import { translatePhrase } from '@/lib/platform/i18n/phrase'
import { legalRegionOf } from '@/lib/salon/settings/legal-region'
import { periodText } from '@/lib/salon/settings/retention'
import type { SettingChoices } from '@/lib/salon/settings/schemas'
import { type EditableSetting, LEGAL_REGIONS, type Settings } from '@/lib/salon/settings/settings'
import { CONTROLS, type FormValue } from './controls'
import { CountriesControl } from './countries-control'

interface SettingSelectProps {
  name: EditableSetting
  /** The stored value is always offered, since the API accepts values that the list lacks. */
  stored: string
  value: string
  onChange(value: string): void
}

function SettingSelect({ name, stored, value, onChange }: SettingSelectProps): ReactNode {
  const t = useTranslations()
  const spanText = useSpanText()
  const control = CONTROLS[name]
  const isListed = control.kind === 'listed'
  const lists = useAdminQuery('GET /admin/settings/choices', { enabled: isListed })

  function choices(): { code: string; name: string }[] {
    if (control.kind === 'language')
      return LOCALES.map((code) => ({ code, name: t(`admin.languages.${code}`) }))
    if (control.kind === 'legalRegion')
      return LEGAL_REGIONS.map((code) => ({ code, name: t(`settings.legalRegions.${code}`) }))
    if ('presets' in control) {
      const text = control.kind === 'months' ? (months: number) => periodText(t, months) : spanText
      const spans = [...new Set([...control.presets, Number(stored)])].sort((a, b) => a - b)
      return spans.map((each) => ({ code: String(each), name: text(each) }))
    }
    const none = name === 'holidayRegion' ? [{ code: '', name: t('settings.noHolidays') }] : []
    const listed = [...none, ...(lists.data?.[name as keyof SettingChoices] ?? [])]
    const missing = [...new Set([stored, value])].filter((code) => !listed.some((each) => each.code === code))
    return [...missing.map((code) => ({ code, name: code })), ...listed]
  }

  return (
    <>
      <Select value={value} onChange={(event) => onChange(event.target.value)}>
        {choices().map((choice) => (
          <option key={choice.code} value={choice.code}>
            {choice.name}
          </option>
        ))}
      </Select>
      {isListed && lists.isLoadingError && (
        <Button variant="secondary" size="sm" busy={lists.isFetching} onClick={() => lists.refetch()}>
          {t('settings.reloadList')}
        </Button>
      )}
    </>
  )
}

interface SettingControlProps {
  name: EditableSetting
  stored: Settings
  value: FormValue
  onChange(value: FormValue): void
  isInvalid: boolean
  error?: string
  /** Replaces the setting's usual label and hint. */
  label?: string
}

function isInGermany({ legalRegion, holidayRegion, timeZone }: Settings): boolean {
  const place = legalRegionOf('holidayRegion', holidayRegion) ?? legalRegionOf('timeZone', timeZone)
  return legalRegion === 'DE' && place === 'DE'
}

export function SettingControl(props: SettingControlProps): ReactNode {
  const { name, stored, value, onChange, isInvalid, error } = props
  const t = useTranslations()
  const control = CONTROLS[name]
  const label = props.label ?? t(`settings.fields.${name}`)
  const hintKey = `settings.hints.${name}`
  const hint = !props.label && t.has(hintKey as never) ? translatePhrase(t, hintKey) : undefined

  if (Array.isArray(value)) {
    const sunday = isInGermany(stored) && !!value[0]?.length && (
      <Notice tone="warning">{t('settings.notes.sunday')}</Notice>
    )
    return (
      <WeeklyHoursEditor
        label={label}
        value={value}
        onChange={onChange}
        showErrors={isInvalid}
        notes={{ 0: sunday }}
      />
    )
  }
  if (typeof value === 'boolean') {
    return (
      <div>
        <Switch label={label} checked={value} onChange={onChange} />
        <FieldError error={error} />
        <p className="text-sm text-muted">{hint}</p>
      </div>
    )
  }
  if (control.kind === 'picture') {
    return <ImageUploader label={label} value={value} onChange={onChange} error={error} />
  }

  const { kind } = control
  const text = {
    value,
    autoComplete: 'off',
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  }
  return (
    <Field label={label} hint={hint} error={error} required={name === 'name'}>
      {kind === 'text' && <Input dir={value ? 'auto' : undefined} {...text} />}
      {kind === 'tel' && <PhoneInput {...text} />}
      {kind === 'email' && <Input type="email" {...text} />}
      {kind === 'url' && <Input type="url" placeholder="@name" {...text} />}
      {kind === 'countries' && (
        <CountriesControl value={value} own={stored.phoneRegion} onChange={onChange} />
      )}
      {kind === 'number' && <Input inputMode="numeric" {...text} />}
      {kind === 'paragraphs' && <Textarea rows={3} dir={value ? 'auto' : undefined} {...text} />}
      {(kind === 'listed' || kind === 'language' || kind === 'legalRegion' || 'presets' in control) && (
        <SettingSelect name={name} stored={String(stored[name])} value={value} onChange={onChange} />
      )}
    </Field>
  )
}
