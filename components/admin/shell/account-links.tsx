import { ChevronRight, Globe, LogOut } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import { usePathname } from 'next/navigation'
import { type ReactNode, useTransition } from 'react'
import { useAuth, useCurrentUser } from '@/components/admin/accounts/sign-in/auth-provider'
import { Ltr } from '@/components/ui/ltr'
import { Spinner } from '@/components/ui/spinner'
import { roleOf } from '@/lib/accounts/permissions'
import { Avatar } from '../kit/avatar'
import { LanguageMenu } from './language-menu'
import { MENU_LABEL, MENU_ROW } from './menu-row'

const PROFILE_PATH = '/admin/profile'

/** In the open sidebar these links are icons on one line, so that the menu fits a laptop's height. */
const ICON_ROW = `${MENU_ROW} open-sidebar:w-9 open-sidebar:shrink-0 open-sidebar:justify-center open-sidebar:px-0 open-sidebar:[&_span]:sr-only`

export function AccountLinks({ onNavigate }: { onNavigate?(): void }): ReactNode {
  const t = useTranslations()
  const { logout } = useAuth()
  const user = useCurrentUser()
  const { firstName, username, email, imageUrl } = user
  const [isLeaving, startLeaving] = useTransition()
  return (
    <div className="border-t px-3 py-2">
      <Link
        href={PROFILE_PATH}
        prefetch={false}
        title={t('profile.title')}
        aria-current={usePathname() === PROFILE_PATH ? 'page' : undefined}
        onClick={onNavigate}
        className="relative mb-1 flex items-center gap-3 rounded-control p-0.75 -outline-offset-2 transition-colors hover:bg-ivory aria-[current]:bg-blush"
      >
        <span className="sr-only">{t('profile.title')}</span>
        <Avatar name={firstName ?? username} imageUrl={imageUrl} />
        <div className="min-w-0 grow in-data-collapsed:sr-only">
          <p className="truncate text-sm font-semibold">
            <bdi>{firstName ?? t(`admin.roles.${roleOf(user)}`)}</bdi>
          </p>
          <Ltr className="block truncate text-xs text-muted">{email ?? username}</Ltr>
        </div>
        <ChevronRight
          aria-hidden
          className="-ms-2 size-4 shrink-0 text-muted in-data-collapsed:hidden rtl:-scale-x-100"
        />
      </Link>
      <div className="open-sidebar:flex">
        <LanguageMenu className={ICON_ROW} />
        <a href={`/${useLocale()}`} title={t('admin.menu.website')} className={ICON_ROW}>
          <Globe aria-hidden />
          <span className={MENU_LABEL}>{t('admin.menu.website')}</span>
        </a>
        <button
          type="button"
          title={t('admin.menu.signOut')}
          aria-busy={isLeaving}
          onClick={() => isLeaving || startLeaving(logout)}
          className={`${MENU_ROW} open-sidebar:ms-auto open-sidebar:w-auto open-sidebar:min-w-0 open-sidebar:gap-2 open-sidebar:px-2`}
        >
          {isLeaving ? <Spinner className="size-4.5" /> : <LogOut aria-hidden className="rtl:-scale-x-100" />}
          <span className={MENU_LABEL}>{t('admin.menu.signOut')}</span>
        </button>
      </div>
    </div>
  )
}
