import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { useSpanText } from '@/components/admin/kit/use-span-text'
import { Button } from '@/components/ui/button'
import { Select } from '@/components/ui/select'
import { LOCALES } from '@/lib/platform/i18n/locales'
import { periodText } from '@/lib/salon/settings/retention'
import type { SettingChoices } from '@/lib/salon/settings/schemas'
import type { EditableSetting } from '@/lib/salon/settings/settings'
import { CONTROLS } from './controls'

interface SettingSelectProps {
  name: EditableSetting
  /** The stored value is always offered, since the API accepts values that the list lacks. */
  stored: string
  value: string
  onChange(value: string): void
}

export function SettingSelect({ name, stored, value, onChange }: SettingSelectProps): ReactNode {
  const t = useTranslations()
  const spanText = useSpanText()
  const control = CONTROLS[name]
  const isListed = control.kind === 'listed'
  const lists = useAdminQuery('GET /admin/settings/choices', { enabled: isListed })

  function choices(): { code: string; name: string }[] {
    if (control.kind === 'language')
      return LOCALES.map((code) => ({ code, name: t(`admin.languages.${code}`) }))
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
