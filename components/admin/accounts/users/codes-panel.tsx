import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import type { Enrolment } from '@/lib/accounts/sign-in/second-factor-schemas'
import { CodesSwitchDialog } from './codes-switch-dialog'
import { EnrolmentDialog } from './enrolment-dialog'
import { RecoveryCodesDialog } from './recovery-codes-dialog'

type Step = { switchTo: 'on' | 'off' } | { enrolment: Enrolment } | { recoveryCodes: string[] }

export function CodesPanel(): ReactNode {
  const t = useTranslations('codes')
  const state = useAdminQuery('GET /admin/profile/second-factor', { fresh: true })
  const [step, setStep] = useState<Step>()
  const close = (): void => setStep(undefined)

  return (
    <Panel title={t('title')}>
      <QueryState query={state} failure={t('loadFailed')}>
        {({ isOn, recoveryCodesLeft }) => (
          <div className="flex flex-col items-start gap-3">
            <Badge tone={isOn ? 'success' : 'neutral'}>{t(isOn ? 'isOn' : 'isOff')}</Badge>
            <p className="text-sm text-muted">{isOn ? t('left', { count: recoveryCodesLeft }) : t('lead')}</p>
            <Button
              variant="secondary"
              className="w-full"
              onClick={() => setStep({ switchTo: isOn ? 'off' : 'on' })}
            >
              {t(isOn ? 'off.action' : 'on.action')}
            </Button>
          </div>
        )}
      </QueryState>
      {step && 'switchTo' in step && (
        <CodesSwitchDialog
          to={step.switchTo}
          onClose={close}
          onBegun={(enrolment) => setStep({ enrolment })}
        />
      )}
      {step && 'enrolment' in step && (
        <EnrolmentDialog enrolment={step.enrolment} onClose={close} onDone={setStep} />
      )}
      {step && 'recoveryCodes' in step && <RecoveryCodesDialog codes={step.recoveryCodes} onClose={close} />}
    </Panel>
  )
}
