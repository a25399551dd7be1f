import { getTranslations } from 'next-intl/server'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { EntranceHeading } from '@/components/admin/accounts/sign-in/entrance-heading'
import { SetupForm } from '@/components/admin/accounts/sign-in/setup-form'
import { pageTitle } from '@/components/admin/kit/page-title'
import { buttonClass } from '@/components/ui/button-class'
import { LOGIN_PATH } from '@/lib/accounts/sign-in/paths'
import { hasAdmin, isFirstAdminLink } from '@/lib/accounts/sign-in/server/create-first-admin'

export const generateMetadata = pageTitle('auth.setup.title')

export default async function SetupPage({ searchParams }: PageProps<'/admin/setup'>): Promise<ReactNode> {
  const token = String((await searchParams).token ?? '')
  if (await isFirstAdminLink(token, new Date())) return <SetupForm token={token} />

  const t = await getTranslations('auth')
  const isDone = await hasAdmin()
  return (
    <>
      <EntranceHeading title={t('setup.expired')} lead={t(isDone ? 'setup.alreadyDone' : 'setup.restart')} />
      {isDone && (
        <Link href={LOGIN_PATH} className={buttonClass({ size: 'lg', className: 'w-full' })}>
          {t('login.submit')}
        </Link>
      )}
    </>
  )
}
