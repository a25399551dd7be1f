import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAuth } from '@/components/admin/accounts/sign-in/auth-provider'
import { SUCCESS_TOAST_MS, useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { LeaveGuard } from '@/components/admin/kit/leave-guard'
import { Panel } from '@/components/admin/kit/panel'
import { Button } from '@/components/ui/button'
import { showToast } from '@/components/ui/toast'
import type { Profile } from '@/lib/accounts/users/schemas'
import { adminRequest } from '@/lib/api/admin-client'
import { type AccountValues, toFormData, useAccountForm, valuesOf } from './account-form'
import { AvatarPicker } from './avatar-picker'
import { CurrentPasswordField } from './current-password-field'
import { IdentityFields } from './identity-fields'
import { PasswordFields } from './password-fields'

export function ProfileForm({ profile }: { profile: Profile }): ReactNode {
  const t = useTranslations()
  const { reloadUser } = useAuth()
  const form = useAccountForm(profile)
  const [isShrinking, setShrinking] = useState(false)
  const [saves, setSaves] = useState(0)

  function announce({ password, profileImage }: AccountValues): void {
    const changes = [
      password && t('profile.passwordChanged'),
      profileImage === 'remove' && t('images.removed'),
      profileImage instanceof File && t('images.updated'),
    ]
    const description = changes.filter(Boolean).join(' · ') || undefined
    showToast({ title: t('profile.updated'), description, duration: SUCCESS_TOAST_MS })
  }

  const save = useAdminMutation({
    send: (values: AccountValues) =>
      adminRequest('POST /admin/profile/update', { body: toFormData(values, { version: profile.version }) }),
    failure: t('profile.updateFailed'),
    form,
    onSuccess(saved, values) {
      announce(values)
      form.reset(valuesOf(saved), { keepDirtyValues: false })
      setSaves((count) => count + 1)
      // A failure here is ignored: the profile is saved, and only the menu's name and picture would lag.
      return reloadUser().catch(() => undefined)
    },
  })

  return (
    <Panel title={t('profile.details')}>
      <form
        method="post"
        noValidate
        onSubmit={form.handleSubmit((values) => save.mutate(values))}
        className="flex flex-col gap-5 pt-1"
      >
        <AvatarPicker form={form} storedUrl={profile.imageUrl} onBusy={setShrinking} />
        <IdentityFields form={form} isOwn />
        <hr />
        <PasswordFields key={saves} form={form} />
        <CurrentPasswordField form={form} />
        <Button type="submit" busy={save.isPending || isShrinking} className="sm:self-end">
          {t('admin.save')}
        </Button>
        <LeaveGuard hasUnsaved={form.formState.isDirty} />
      </form>
    </Panel>
  )
}
