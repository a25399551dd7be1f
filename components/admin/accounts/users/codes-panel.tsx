import { Download } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { Panel } from '@/components/admin/kit/panel'
import { PasswordInput } from '@/components/admin/kit/password-input'
import { QueryState } from '@/components/admin/kit/query-state'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { Dialog } from '@/components/ui/dialog'
import { Field } from '@/components/ui/field'
import type { Enrolment } from '@/lib/accounts/sign-in/second-factor-schemas'
import { adminRequest } from '@/lib/api/admin-client'
import { EnrolmentDialog } from './enrolment-dialog'

interface CodesSwitchDialogProps {
  to: 'on' | 'off'
  onBegun(enrolment: Enrolment): void
  onClose(): void
}

/** Turns the second factor on or off. It asks for the password first, since the device may be shared. */
function CodesSwitchDialog({ to, onBegun, onClose }: CodesSwitchDialogProps): ReactNode {
  const t = useTranslations()
  const form = useForm({ defaultValues: { currentPassword: '' } })
  const change = useAdminMutation({
    async send(body: { currentPassword: string }) {
      if (to === 'on') return adminRequest('POST /admin/profile/second-factor', { body })
      await adminRequest('POST /admin/profile/second-factor/remove', { body })
    },
    success: to === 'off' ? t('codes.off.done') : undefined,
    failure: t('codes.failed'),
    form,
    onSuccess: (enrolment) => (enrolment ? onBegun(enrolment) : onClose()),
  })

  return (
    <FormDialog
      size="sm"
      onClose={onClose}
      title={t(`codes.${to}.action`)}
      description={t(`codes.${to}.lead`)}
      submitLabel={t(`codes.${to}.submit`)}
      isDirty={false}
      busy={change.isPending}
      onSubmit={form.handleSubmit((values) => change.mutate(values))}
    >
      <Field
        label={t('users.currentPassword')}
        error={form.formState.errors.currentPassword?.message}
        required
      >
        <PasswordInput
          autoComplete="current-password"
          {...form.register('currentPassword', { required: t('validation.required') })}
        />
      </Field>
    </FormDialog>
  )
}

function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose(): void }): ReactNode {
  const t = useTranslations('codes.recovery')
  const file = `data:text/plain,${encodeURIComponent(codes.join('\r\n'))}`
  const footer = (
    <>
      <a
        href={file}
        download="recovery-codes.txt"
        className={buttonClass({ variant: 'secondary', className: 'max-sm:grow' })}
      >
        <Download aria-hidden />
        {t('download')}
      </a>
      <Button onClick={onClose} className="max-sm:grow">
        {t('done')}
      </Button>
    </>
  )
  return (
    <Dialog
      size="sm"
      ignoreOutsideTap
      onClose={onClose}
      title={t('title')}
      description={t('lead')}
      footer={footer}
    >
      <ul dir="ltr" className="rounded-lg bg-sand p-3 text-center font-mono text-sm leading-7 select-all">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
    </Dialog>
  )
}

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
