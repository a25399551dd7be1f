import type { Metadata } from 'next'
import { getTranslations } from 'next-intl/server'
import type { ReactNode } from 'react'
import { ClientMessages } from '@/components/public/shell/client-messages'
import { PasswordMailForm } from '@/components/public/shell/password-mail-form'
import { ACCENT, SectionHeading } from '@/components/public/shell/section-heading'
import { buttonClass } from '@/components/ui/button-class'
import { LOGIN_PATH } from '@/lib/accounts/sign-in/paths'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'

const STEPS = ['ask', 'receive', 'choose'] as const
const COMMAND = 'almas reset-password USER'

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('auth.login'))('forgot'), robots: { index: false } }
}

export default async function ForgotPasswordPage(): Promise<ReactNode> {
  const t = await getTranslations('recovery')
  const isByMail = isMailOn()
  return (
    <div className="page-width grid gap-x-20 gap-y-8 py-12 lg:grid-cols-2 lg:py-24">
      <SectionHeading
        as="h1"
        eyebrow={t('eyebrow')}
        title={t.rich('title', ACCENT)}
        lead={t(isByMail ? 'byMail.lead' : 'lead')}
      />
      <div className="min-w-0">
        {isByMail ? (
          <ClientMessages namespaces={['recovery']}>
            <PasswordMailForm />
          </ClientMessages>
        ) : (
          <ol className="divide-y border-y">
            {STEPS.map((step, index) => (
              <li key={step} className="flex items-center gap-5 py-5">
                <span aria-hidden className="w-5 shrink-0 heading text-3xl text-wine lining-nums">
                  {index + 1}
                </span>
                {t(`steps.${step}`)}
              </li>
            ))}
          </ol>
        )}
        <a
          href={LOGIN_PATH}
          className={buttonClass({
            variant: isByMail ? 'secondary' : 'primary',
            size: 'lg',
            className: 'mt-8 max-sm:w-full',
          })}
        >
          {t('toLogin')}
        </a>
        <p className="mt-10 text-sm text-muted">{t('onlyAdmin')}</p>
        <code dir="ltr" className="mt-3 inline-block rounded-control bg-sand px-3 py-2 text-sm">
          {COMMAND}
        </code>
      </div>
    </div>
  )
}
