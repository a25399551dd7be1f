import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { RetentionNote } from '@/components/admin/clients/privacy/retention-note'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { ChangeLines } from '@/components/admin/reports/change-log/change-lines'
import { Notice } from '@/components/ui/notice'
import { isSame } from '@/lib/platform/audit/is-same'
import { formatPrice, isolate } from '@/lib/platform/i18n/format'
import { isRetentionSetting } from '@/lib/salon/settings/retention'
import { DEFAULT_SETTINGS, type EditableSetting, type Settings } from '@/lib/salon/settings/settings'
import { CONTROLS, type FormValue } from './controls'
import { HolidayPreview } from './holiday-preview'

const EXAMPLE_PRICE = 50
const AFFECTING_BOOKINGS: EditableSetting[] = ['timeZone', 'holidayRegion', 'currency']

interface SettingNotesProps {
  name: EditableSetting
  stored: Settings
  /** The unsaved value, if there is one, and what was stored when the edit began. */
  edit?: { value: FormValue; base: unknown }
  isSaving: boolean
}

/** Warns of what saving a setting would do, such as replacing a colleague's change. */
export function SettingNotes({ name, stored, edit, isSaving }: SettingNotesProps): ReactNode {
  const t = useTranslations('settings.notes')
  const merged = useTranslations('changes')('meanwhile')
  const { isSmsOn } = useSalonFacts()
  const locale = useLocale()
  const price = (currency: string): string => isolate(formatPrice(EXAMPLE_PRICE, currency, locale))
  // The counts load before any edit, so that no warning comes and goes. Until then, bookings are assumed.
  const counts = useAdminQuery('GET /admin/dashboard-summary', {
    fresh: true,
    enabled: AFFECTING_BOOKINGS.includes(name),
  }).data
  const hasBookings = counts?.totalBookings !== 0

  function warning(): string | false {
    if (name === 'isEmailOptional') return !isSmsOn && Boolean(edit?.value ?? stored[name]) && t('withoutSms')
    if (!edit) return CONTROLS[name].kind === 'tel' && stored[name] === DEFAULT_SETTINGS[name] && t('sample')
    if (name === 'timeZone') return (hasBookings || counts?.blockedSlotsCount !== 0) && t(name)
    if (name === 'holidayRegion') return hasBookings && t(name)
    if (name === 'currency') {
      const example = { from: price(stored.currency), to: price(String(edit.value)) }
      return t(hasBookings ? 'currency' : 'currencyOfPrices', example)
    }
    return Array.isArray(edit.value) && edit.value.flat().length === 0 && t('neverOpen')
  }

  const text = warning()
  return (
    <>
      {name === 'holidayRegion' && edit?.value && <HolidayPreview region={String(edit.value)} />}
      {text && <Notice tone="warning">{text}</Notice>}
      {isRetentionSetting(name) && edit && Number(edit.value) < stored[name] && (
        <RetentionNote setting={name} months={Number(edit.value)} />
      )}
      {edit && !isSaving && !isSame(edit.base, stored[name]) && (
        <Notice tone="danger">
          <p className="font-semibold">{typeof edit.value === 'object' ? merged : t('changedMeanwhile')}</p>
          <ChangeLines
            entity="settings"
            action="updated"
            fields={{ [name]: { from: edit.base, to: stored[name] } }}
          />
        </Notice>
      )}
    </>
  )
}
