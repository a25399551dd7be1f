import { useTranslations } from 'next-intl'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { useAuth, useCurrentUser } from '@/components/admin/accounts/sign-in/auth-provider'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { can } from '@/lib/accounts/permissions'
import { loggedFields } from '@/lib/accounts/users/logged-fields'
import type { User } from '@/lib/accounts/users/schemas'
import { adminRequest } from '@/lib/api/admin-client'
import { type AccountValues, roleIn, toFormData, useAccountForm } from './account-form'
import { AvatarPicker } from './avatar-picker'
import { CurrentPasswordField } from './current-password-field'
import { IdentityFields } from './identity-fields'
import { PasswordFields } from './password-fields'
import { RoleFields } from './role-fields'

/** Edits a user, or creates one if none is given. */
export function UserDialog({ user, onClose }: { user?: User; onClose(): void }): ReactNode {
  const t = useTranslations('users')
  const router = useRouter()
  const { reloadUser } = useAuth()
  const isOwn = useCurrentUser().id === user?.id
  const form = useAccountForm(user)
  const [isShrinking, setShrinking] = useState(false)

  const save = useAdminMutation({
    send: (values: AccountValues) =>
      adminRequest(user ? 'POST /admin/users/update' : 'POST /admin/users/create', {
        body: toFormData(values, {
          isAdmin: String(values.isAdmin),
          role: roleIn(values),
          therapistId: Number(values.therapistId) || undefined,
          userId: user?.id,
          version: user?.version,
        }),
      }),
    success: t(user ? 'updated' : 'created'),
    failure: t('saveFailed'),
    form,
    async onSuccess(saved) {
      onClose()
      if (!isOwn) return
      await reloadUser()
      if (!can(saved, 'users:manage')) router.replace('/admin/profile')
    },
  })

  return (
    <FormDialog
      onClose={onClose}
      title={t(user ? 'edit' : 'add')}
      onSubmit={form.handleSubmit((values) => save.mutate(values))}
      busy={save.isPending || isShrinking}
      isDirty={form.formState.isDirty}
      submitLabel={user ? undefined : t('create')}
    >
      {user && <ChangedMeanwhile entity="user" fields={loggedFields(user)} isSaving={save.isPending} />}
      <AvatarPicker form={form} storedUrl={user?.imageUrl} onBusy={setShrinking} />
      <IdentityFields form={form} isOwn={isOwn} />
      <PasswordFields form={form} isFirst={!user} />
      {isOwn && <CurrentPasswordField form={form} />}
      <RoleFields form={form} />
    </FormDialog>
  )
}
