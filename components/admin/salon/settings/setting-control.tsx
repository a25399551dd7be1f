import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ImageUploader } from '@/components/admin/kit/image-uploader'
import { WeeklyHoursEditor } from '@/components/admin/kit/weekly-hours-editor'
import { Field, FieldError } from '@/components/ui/field'
import { Input, Textarea } from '@/components/ui/input'
import { Notice } from '@/components/ui/notice'
import { Switch } from '@/components/ui/switch'
import { translatePhrase } from '@/lib/platform/i18n/phrase'
import type { EditableSetting, Settings } from '@/lib/salon/settings/settings'
import { CONTROLS, type FormValue } from './controls'
import { SettingSelect } from './setting-select'

interface SettingControlProps {
  name: EditableSetting
  stored: Settings
  value: FormValue
  onChange(value: FormValue): void
  isInvalid: boolean
  error?: string
}

function isInGermany({ holidayRegion, timeZone }: Settings): boolean {
  return holidayRegion ? holidayRegion.startsWith('DE') : timeZone === 'Europe/Berlin'
}

export function SettingControl(props: SettingControlProps): ReactNode {
  const { name, stored, value, onChange, isInvalid, error } = props
  const t = useTranslations()
  const control = CONTROLS[name]
  const label = t(`settings.fields.${name}`)
  const hintKey = `settings.hints.${name}`
  const hint = t.has(hintKey as never) ? translatePhrase(t, hintKey) : undefined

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
      {(kind === 'tel' || kind === 'email') && <Input type={kind} {...text} />}
      {kind === 'url' && <Input type="url" placeholder="@name" {...text} />}
      {kind === 'number' && <Input inputMode="numeric" {...text} />}
      {kind === 'paragraphs' && <Textarea rows={3} dir={value ? 'auto' : undefined} {...text} />}
      {(kind === 'listed' || kind === 'language' || kind === 'minutes' || kind === 'months') && (
        <SettingSelect name={name} stored={String(stored[name])} value={value} onChange={onChange} />
      )}
    </Field>
  )
}
