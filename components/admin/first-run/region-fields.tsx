import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import { FoldedFields } from '@/components/admin/salon/catalog/folded-fields'
import { type FormValue, settingsIn } from '@/components/admin/salon/settings/controls'
import { HolidayPreview } from '@/components/admin/salon/settings/holiday-preview'
import { SettingNotes } from '@/components/admin/salon/settings/setting-notes'
import type { SettingValues } from '@/components/admin/salon/settings/unsaved-settings'
import { Notice } from '@/components/ui/notice'
import { regionDefaults } from '@/lib/salon/settings/region-defaults'
import { DEFAULT_SETTINGS, type EditableSetting, type Settings } from '@/lib/salon/settings/settings'
import { StepSetting } from './settings-step'

const FOLLOWING = settingsIn('region').filter((name) => name !== 'holidayRegion')

interface ChangeNoteProps {
  name: 'timeZone' | 'currency'
  value: string
  stored: Settings
}

/** Says what a new zone or currency does to what is stored, since its field is folded away. */
function ChangeNote({ name, value, stored }: ChangeNoteProps): ReactNode {
  const edit = value === stored[name] ? undefined : { value, base: stored[name] }
  return <SettingNotes {...{ name, stored, edit }} isSaving={false} />
}

/** Asks for the country or state alone. What follows from it is filled in, and folded away. */
export function RegionFields({ stored }: { stored: Settings }): ReactNode {
  const t = useTranslations('firstRun.salon')
  const { control, getValues, setValue } = useFormContext<SettingValues>()
  const [region, timeZone, currency] = useWatch({ control, name: ['holidayRegion', 'timeZone', 'currency'] })
  const isUnknown = region !== stored.holidayRegion && !regionDefaults(String(region)).timeZone

  function follow(chosen: FormValue): void {
    for (const [name, value] of Object.entries(regionDefaults(String(chosen))))
      setValue(name as EditableSetting, value, { shouldDirty: true })
    if (!stored.street && getValues('city') === DEFAULT_SETTINGS.city)
      setValue('city', '', { shouldDirty: true })
  }

  return (
    <div className="flex flex-col gap-3">
      <StepSetting name="holidayRegion" label={t('region')} stored={stored} onChange={follow} />
      {isUnknown && <Notice tone="warning">{t('checkRegion')}</Notice>}
      <ChangeNote name="timeZone" value={String(timeZone)} stored={stored} />
      <ChangeNote name="currency" value={String(currency)} stored={stored} />
      <FoldedFields
        label={t('regionDetails')}
        summary={<bdi>{`${timeZone?.replace(/.*\//, '').replaceAll('_', ' ')} · ${currency}`}</bdi>}
        fields={FOLLOWING}
      >
        {FOLLOWING.map((name) => (
          <StepSetting key={name} name={name} stored={stored} />
        ))}
        {region && <HolidayPreview region={String(region)} />}
      </FoldedFields>
    </div>
  )
}
