'use client'

import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button-class'
import { PhoneMenu } from './phone-menu'
import { Sidebar } from './sidebar'

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('admin')
  return (
    <div className="md:flex">
      <a
        href="#content"
        className={buttonClass({
          className: 'fixed start-3 top-2 z-50 not-focus:-translate-y-20 print:hidden',
        })}
      >
        {t('skip')}
      </a>
      <Sidebar />
      <PhoneMenu />
      <main
        id="content"
        tabIndex={-1}
        className="mx-auto w-full max-w-[100rem] min-w-0 px-4 pt-5 pb-24 outline-none md:px-6 md:py-8 xl:px-8"
      >
        {children}
      </main>
    </div>
  )
}
