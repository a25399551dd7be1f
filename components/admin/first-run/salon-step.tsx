import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import { useCurrentUser } from '@/components/admin/accounts/sign-in/auth-provider'
import { settingsIn } from '@/components/admin/salon/settings/controls'
import type { SettingValues } from '@/components/admin/salon/settings/unsaved-settings'
import { Button } from '@/components/ui/button'
import { PhoneRegion } from '@/components/ui/phone-region'
import { DEFAULT_SETTINGS, type EditableSetting, type Settings } from '@/lib/salon/settings/settings'
import { RegionFields } from './region-fields'
import { SettingsStep, StepSetting } from './settings-step'

const DETAILS: EditableSetting[] = [
  'name',
  'legalName',
  'street',
  'postalCode',
  'city',
  'email',
  'phone',
  'whatsapp',
]

function PhoneFields({ stored }: { stored: Settings }): ReactNode {
  const t = useTranslations('firstRun.salon')
  const { control, setValue } = useFormContext<SettingValues>()
  const [phone, phoneRegion] = useWatch({ control, name: ['phone', 'phoneRegion'] })
  return (
    <PhoneRegion region={phoneRegion as Settings['phoneRegion']}>
      <StepSetting name="phone" stored={stored} />
      <div>
        <StepSetting name="whatsapp" stored={stored} />
        <Button
          variant="ghost"
          size="sm"
          disabled={!phone}
          onClick={() => setValue('whatsapp', phone, { shouldDirty: true, shouldValidate: true })}
          className="-ms-4 text-wine"
        >
          {t('sameNumber')}
        </Button>
      </div>
    </PhoneRegion>
  )
}

function SalonFields({ stored }: { stored: Settings }): ReactNode {
  const t = useTranslations('firstRun.salon')
  return (
    <>
      <StepSetting name="name" stored={stored} />
      <RegionFields stored={stored} />
      <div className="mt-3 border-t pt-6">
        <h2 className="heading text-2xl">{t('contact')}</h2>
        <p className="mt-1 text-sm text-muted">{t('contactHint')}</p>
      </div>
      <StepSetting name="legalName" stored={stored} />
      <StepSetting name="street" stored={stored} />
      <div className="grid grid-cols-[2fr_3fr] gap-3 sm:grid-cols-2 sm:gap-5">
        <StepSetting name="postalCode" stored={stored} />
        <StepSetting name="city" stored={stored} />
      </div>
      <StepSetting name="email" stored={stored} />
      <div className="grid gap-5 sm:grid-cols-2">
        <PhoneFields stored={stored} />
      </div>
    </>
  )
}

export function SalonStep(): ReactNode {
  const locale = useLocale()
  const { email } = useCurrentUser()

  /** Empties the samples, so that she need not delete them and cannot keep them by mistake. */
  function propose(stored: Settings): SettingValues {
    const isSample = (name: EditableSetting): boolean => stored[name] === DEFAULT_SETTINGS[name]
    // The sample name is also a real salon's, so it counts as a sample only beside the sample number.
    const isNew = isSample('phone')
    return {
      ...(isNew && { phone: '', locale, email: stored.email || (email ?? '') }),
      ...(isNew && isSample('name') && { name: '' }),
      ...(isSample('whatsapp') && { whatsapp: '' }),
    }
  }

  return (
    <SettingsStep step="salon" names={[...DETAILS, ...settingsIn('region')]} propose={propose}>
      {(stored) => <SalonFields stored={stored} />}
    </SettingsStep>
  )
}
