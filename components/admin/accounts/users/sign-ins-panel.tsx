import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAuth } from '@/components/admin/accounts/sign-in/auth-provider'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { adminRequest } from '@/lib/api/admin-client'
import { SignInRow } from './sign-in-row'

export function SignInsPanel(): ReactNode {
  const t = useTranslations('profile.signIns')
  const { markSignedOut } = useAuth()
  const [isAsking, setAsking] = useState(false)
  const signIns = useAdminQuery('GET /admin/profile/sign-ins', { fresh: true })
  const endAll = useAdminMutation({
    send: () => adminRequest('DELETE /admin/profile/sign-ins'),
    success: t('endedAll'),
    failure: t('endFailed'),
    // This sign-in ends too, so every query would be refused.
    skipReload: true,
    onSuccess: markSignedOut,
  })

  return (
    <Panel title={t('title')}>
      <QueryState query={signIns} failure={t('loadFailed')}>
        {(rows) => (
          <ul className="divide-y">
            {rows.map((signIn) => (
              <SignInRow key={signIn.id} signIn={signIn} />
            ))}
          </ul>
        )}
      </QueryState>
      <Button variant="secondary" onClick={() => setAsking(true)} className="mt-2 w-full">
        {t('endAll')}
      </Button>
      <ConfirmDialog
        open={isAsking}
        onClose={() => setAsking(false)}
        title={t('endAll')}
        description={t('endAllWarning')}
        confirmLabel={t('endAll')}
        variant="primary"
        onConfirm={() => endAll.mutate()}
        busy={endAll.isPending}
      />
    </Panel>
  )
}
