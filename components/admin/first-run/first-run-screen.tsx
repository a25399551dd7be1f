'use client'

import { useTranslations } from 'next-intl'
import Link from 'next/link'
import { type ReactNode, useEffect, useRef } from 'react'
import { WithAffectedDialog } from '@/components/admin/bookings/affected/affected-dialog'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Brand } from '@/components/admin/shell/brand'
import { LanguageMenu } from '@/components/admin/shell/language-menu'
import { buttonClass } from '@/components/ui/button-class'
import { HOME_PATH } from '@/lib/accounts/sign-in/paths'
import { FIRST_RUN_STEPS, type FirstRunStep } from '@/lib/reports/first-run/steps'
import { HoursStep } from './hours-step'
import { LookStep } from './look-step'
import { PricesStep } from './prices-step'
import { SalonStep } from './salon-step'
import { StepList } from './step-list'
import { TeamStep } from './team-step'
import { type SiteAddress, TestBookingStep } from './test-booking-step'

const STEPS: Record<FirstRunStep, (props: { site: SiteAddress }) => ReactNode> = {
  salon: SalonStep,
  hours: HoursStep,
  prices: PricesStep,
  team: TeamStep,
  look: LookStep,
  'test-booking': TestBookingStep,
}

function TopBar(): ReactNode {
  const t = useTranslations('firstRun')
  const quiet = buttonClass({ variant: 'ghost', size: 'sm', className: 'min-w-11 shrink-0 max-sm:px-3' })
  return (
    <header
      data-top-bar
      className="sticky top-0 z-30 flex h-14 items-center border-b bg-paper ps-4 pe-1 lg:static lg:h-20 lg:border-0 lg:bg-transparent lg:px-8"
    >
      <div className="me-auto min-w-0">
        <Brand name={useSalonFacts().name} />
      </div>
      <LanguageMenu className={`${quiet} max-sm:[&_span]:sr-only`} />
      <Link href={HOME_PATH} prefetch={false} className={quiet}>
        {t('later')}
      </Link>
    </header>
  )
}

export function FirstRunScreen({ step, site }: { step: FirstRunStep; site: SiteAddress }): ReactNode {
  const t = useTranslations('firstRun')
  const Step = STEPS[step]
  const title = useRef<HTMLHeadingElement>(null)
  // The button that led here is gone, so the keyboard and a screen reader go on from the title.
  useEffect(() => title.current?.focus({ preventScroll: true }), [step])

  return (
    <div className="grid min-h-dvh grid-cols-1 grid-rows-[auto_auto_1fr] lg:grid-cols-[20rem_minmax(0,1fr)] lg:grid-rows-[auto_1fr] xl:grid-cols-[24rem_minmax(0,1fr)]">
      <TopBar />
      <StepList current={step} />
      <main
        tabIndex={-1}
        className="mx-auto flex w-full max-w-2xl flex-col px-4 pt-4 outline-none md:pt-8 lg:pt-2"
      >
        <p className="eyebrow text-wine">
          {t('position', { number: FIRST_RUN_STEPS.indexOf(step) + 1, total: FIRST_RUN_STEPS.length })}
        </p>
        <h1 ref={title} tabIndex={-1} className="mt-2 heading text-4xl outline-none md:text-5xl">
          {t(`${step}.title`)}
        </h1>
        <p className="mt-2 mb-6 text-muted max-md:text-sm md:mt-3 md:mb-8">{t(`${step}.lead`)}</p>
        <div className="pb-[calc(var(--bottom-bar)+2rem)]">
          <WithAffectedDialog>
            <Step site={site} />
          </WithAffectedDialog>
        </div>
      </main>
    </div>
  )
}
