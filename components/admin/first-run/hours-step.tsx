import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import type { SettingValues } from '@/components/admin/salon/settings/unsaved-settings'
import { Notice } from '@/components/ui/notice'
import { isSame } from '@/lib/platform/audit/is-same'
import { DEFAULT_SETTINGS, type Settings } from '@/lib/salon/settings/settings'
import { SettingsStep, StepSetting } from './settings-step'

function NeverOpenNote(): ReactNode {
  const t = useTranslations('settings.notes')
  const week = useWatch<SettingValues, 'openingHours'>({ name: 'openingHours' })
  return week?.flat().length === 0 && <Notice tone="warning">{t('neverOpen')}</Notice>
}

/** On a phone Friday and Sunday are below the fold, so she could go on without having seen them. */
function SampleHoursNote({ stored }: { stored: Settings }): ReactNode {
  const t = useTranslations('firstRun.hours')
  const isSample =
    isSame(stored.openingHours, DEFAULT_SETTINGS.openingHours) && !stored.tickedOff.includes('hours')
  return isSample && <Notice>{t('sample')}</Notice>
}

export function HoursStep(): ReactNode {
  return (
    <SettingsStep step="hours" names={['openingHours']}>
      {(stored) => (
        <>
          <SampleHoursNote stored={stored} />
          <StepSetting name="openingHours" stored={stored} />
          <NeverOpenNote />
        </>
      )}
    </SettingsStep>
  )
}
