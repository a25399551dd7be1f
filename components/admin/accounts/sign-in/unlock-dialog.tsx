import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { PasswordInput } from '@/components/admin/kit/password-input'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { leaveIfShutOut } from '@/lib/api/admin-client'
import { announceLock } from '@/lib/accounts/sign-in/lock-hint'
import { LOGIN_PATH } from '@/lib/accounts/sign-in/paths'
import { unlockRequest } from '@/lib/accounts/sign-in/schemas'
import { forgetSignIn } from '@/lib/accounts/sign-in/sign-in-hint'
import { hasErrorCode, serverMessage } from '@/lib/platform/http/api-error'
import { request } from '@/lib/platform/http/client'
import { isolate } from '@/lib/platform/i18n/format'
import { formResolver } from '@/lib/platform/validation/form-resolver'

interface UnlockDialogProps {
  userName: string | null
  onUnlocked(): void
  onClose(): void
}

/** Asks for the signed-in user's password. Anyone else can sign her out instead. */
export function UnlockDialog({ userName, onUnlocked, onClose }: UnlockDialogProps): ReactNode {
  const t = useTranslations()
  const form = useForm({ resolver: formResolver(unlockRequest), defaultValues: { currentPassword: '' } })
  // Both writes leave the page, so there is nothing to load again.
  const unlock = useAdminMutation({
    send: (body: { currentPassword: string }) => request('POST /auth/unlock', { body }),
    skipReload: true,
    onSuccess: onUnlocked,
    onError(error) {
      leaveIfShutOut(error)
      const reason = hasErrorCode(error, 'invalid') ? t('lock.wrong') : serverMessage(error)
      form.resetField('currentPassword')
      form.setError(
        'currentPassword',
        { message: reason ?? t('common.checkConnection') },
        { shouldFocus: true },
      )
    },
  })
  const signOut = useAdminMutation({
    send: () => request('POST /auth/logout'),
    failure: t('auth.logoutFailed'),
    skipReload: true,
    onSuccess() {
      forgetSignIn()
      // The other tabs hear of a new lock, so that none returns to what it showed before the first.
      announceLock(`signed out ${Date.now()}`)
      location.replace(LOGIN_PATH)
    },
  })

  return (
    <FormDialog
      size="sm"
      title={t('lock.title')}
      description={userName ? t('lock.askNamed', { name: isolate(userName) }) : t('lock.ask')}
      submitLabel={t('lock.unlock')}
      busy={unlock.isPending || unlock.isSuccess}
      isDirty={false}
      onClose={onClose}
      onSubmit={form.handleSubmit((body) => unlock.mutate(body))}
    >
      <Field label={t('auth.password')} error={form.formState.errors.currentPassword?.message} required>
        {/* Browsers ignore "off", and would fill in a saved password for the client. */}
        <PasswordInput autoComplete="new-password" {...form.register('currentPassword')} />
      </Field>
      <Button
        variant="ghost"
        size="sm"
        className="-my-2 -ms-4 self-start text-wine"
        busy={signOut.isPending || signOut.isSuccess}
        onClick={() => signOut.mutate()}
      >
        {t('lock.signOut')}
      </Button>
    </FormDialog>
  )
}
