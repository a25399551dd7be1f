import { useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button-class'
import { EmptyState } from '@/components/ui/states'
import { HOME_PATH } from '@/lib/accounts/sign-in/paths'

export function DeadEnd({ reason }: { reason: 'notFound' | 'noPermission' }): ReactNode {
  const t = useTranslations('admin')
  const home = (
    <Link href={HOME_PATH} className={buttonClass({ variant: 'secondary' })}>
      {t('toStart')}
    </Link>
  )
  return (
    <div className="py-[10dvh]">
      <h1 className="sr-only">{t(`${reason}.title`)}</h1>
      <EmptyState title={t(`${reason}.title`)} hint={t(`${reason}.hint`)} action={home} />
    </div>
  )
}
