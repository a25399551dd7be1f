import { Globe, LogOut, Monitor, Smartphone, Tablet } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAuth } from '@/components/admin/accounts/sign-in/auth-provider'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import type { SignIn } from '@/lib/accounts/sign-in/schemas'
import { adminRequest } from '@/lib/api/admin-client'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { toWallClock } from '@/lib/platform/time/wall-clock'

const ICONS = { phone: Smartphone, tablet: Tablet, computer: Monitor, unknown: Globe }

function SignInRow({ signIn }: { signIn: SignIn }): ReactNode {
  const { id, device, browser, system, createdAt, lastSeenAt, isCurrent } = signIn
  const t = useTranslations('profile.signIns')
  const locale = useLocale()
  const { timeZone } = useSalonFacts()
  const end = useAdminMutation({
    send: () => adminRequest('DELETE /admin/profile/sign-ins/{id}', { params: { id } }),
    success: t('ended'),
    failure: t('endFailed'),
  })

  const Icon = ICONS[device]
  const name =
    browser && system
      ? t('device', { browser: isolate(browser), system: isolate(system) })
      : (browser ?? system ?? t('unknown'))
  const { date, time } = toWallClock(Date.parse(isCurrent ? createdAt : lastSeenAt), timeZone)
  const endLabel = t('end', { name })
  return (
    <li className="flex items-center gap-3 py-3 text-sm">
      <span className="grid size-10 shrink-0 place-items-center rounded-full bg-sand text-muted">
        <Icon aria-hidden className="size-4.5" />
      </span>
      <div className="min-w-0 grow">
        <p className="flex flex-wrap items-center gap-x-2 font-semibold wrap-anywhere">
          {name}
          {isCurrent && <Badge tone="success">{t('current')}</Badge>}
        </p>
        <p className="text-muted">
          {t(isCurrent ? 'since' : 'lastSeen', { date: formatDate(date, locale, 'dayMonth'), time })}
        </p>
      </div>
      {!isCurrent && (
        <Button
          variant="ghost"
          size="icon"
          aria-label={endLabel}
          title={endLabel}
          busy={end.isPending}
          onClick={() => end.mutate()}
          className="-me-2"
        >
          <LogOut aria-hidden className="rtl:-scale-x-100" />
        </Button>
      )}
    </li>
  )
}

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
