import { Globe, LogOut } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useTransition } from 'react'
import { Ltr } from '@/components/ui/ltr'
import { Spinner } from '@/components/ui/spinner'
import { useAuth, useCurrentUser } from '../auth/auth-provider'
import { Avatar } from '../kit/avatar'
import { LanguageMenu } from './language-menu'
import { MENU_LABEL, MENU_ROW } from './menu-row'

export function AccountLinks(): ReactNode {
  const t = useTranslations('admin')
  const { logout } = useAuth()
  const { firstName, username, email, imageUrl, isAdmin } = useCurrentUser()
  const [isLeaving, startLeaving] = useTransition()
  return (
    <div className="border-t p-3">
      <div className="mb-2 flex items-center gap-3 px-0.75">
        <Avatar name={firstName ?? username} imageUrl={imageUrl} />
        <div className="min-w-0 in-data-collapsed:sr-only">
          <p className="truncate text-sm font-semibold">
            <bdi>{firstName ?? t(isAdmin ? 'roles.admin' : 'roles.staff')}</bdi>
          </p>
          <Ltr className="block truncate text-xs text-muted">{email ?? username}</Ltr>
        </div>
      </div>
      <LanguageMenu className={MENU_ROW} />
      <a href={`/${useLocale()}`} title={t('menu.website')} className={MENU_ROW}>
        <Globe aria-hidden />
        <span className={MENU_LABEL}>{t('menu.website')}</span>
      </a>
      <button
        type="button"
        title={t('menu.signOut')}
        aria-busy={isLeaving}
        onClick={() => isLeaving || startLeaving(logout)}
        className={MENU_ROW}
      >
        {isLeaving ? <Spinner className="size-4.5" /> : <LogOut aria-hidden className="rtl:-scale-x-100" />}
        <span className={MENU_LABEL}>{t('menu.signOut')}</span>
      </button>
    </div>
  )
}
