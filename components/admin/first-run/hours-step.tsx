import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import type { SettingValues } from '@/components/admin/salon/settings/unsaved-settings'
import { Notice } from '@/components/ui/notice'
import { SettingsStep, StepSetting } from './settings-step'

function NeverOpenNote(): ReactNode {
  const t = useTranslations('settings.notes')
  const week = useWatch<SettingValues, 'openingHours'>({ name: 'openingHours' })
  return week?.flat().length === 0 && <Notice tone="warning">{t('neverOpen')}</Notice>
}

export function HoursStep(): ReactNode {
  return (
    <SettingsStep step="hours" names={['openingHours']}>
      {(stored) => (
        <>
          <StepSetting name="openingHours" stored={stored} />
          <NeverOpenNote />
        </>
      )}
    </SettingsStep>
  )
}
