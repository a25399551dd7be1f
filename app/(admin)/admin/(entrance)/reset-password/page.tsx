import { getTranslations } from 'next-intl/server'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { EntranceHeading } from '@/components/admin/accounts/sign-in/entrance-heading'
import { ResetForm } from '@/components/admin/accounts/sign-in/reset-form'
import { pageTitle } from '@/components/admin/kit/page-title'
import { buttonClass } from '@/components/ui/button-class'
import { FORGOT_PATH, LOGIN_PATH } from '@/lib/accounts/sign-in/paths'
import { usernameOfLink } from '@/lib/accounts/sign-in/server/password-links'

export const generateMetadata = pageTitle('recovery.reset.title')

export default async function ResetPage({
  searchParams,
}: PageProps<'/admin/reset-password'>): Promise<ReactNode> {
  const token = String((await searchParams).token ?? '')
  const username = await usernameOfLink(token, new Date())
  if (username) return <ResetForm token={token} username={username} />

  const t = await getTranslations()
  return (
    <>
      <EntranceHeading title={t('auth.setup.expired')} lead={t('recovery.reset.askAgain')} />
      <a href={FORGOT_PATH} className={buttonClass({ size: 'lg', className: 'w-full' })}>
        {t('recovery.reset.getNew')}
      </a>
      <Link href={LOGIN_PATH} className={buttonClass({ variant: 'ghost', className: 'mt-3 w-full' })}>
        {t('recovery.toLogin')}
      </Link>
    </>
  )
}
