import { ArrowRight } from 'lucide-react'
import { useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ComponentProps, ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { catchSecondTap } from '@/components/ui/second-tap'
import type { FirstRunStep } from '@/lib/reports/first-run/steps'
import { pathAfter } from './use-finish-step'

/** Holds a step's main button beside the link that skips it. It stays at the bottom, where the thumb is. */
export function StepBar({ step, children }: { step: FirstRunStep; children?: ReactNode }): ReactNode {
  const t = useTranslations('firstRun')
  return (
    <div
      data-step-bar
      className="fixed inset-x-0 bottom-0 z-20 h-(--bottom-bar) border-t bg-paper pb-[env(safe-area-inset-bottom)] lg:start-80 xl:start-96"
    >
      <div className="mx-auto flex h-full max-w-2xl items-center justify-between gap-3 px-4 max-sm:[&>*+*]:grow">
        <Link
          href={pathAfter(step)}
          prefetch={false}
          // The next step has its own link in the same place.
          onClick={catchSecondTap}
          className={buttonClass({ variant: 'ghost', size: 'sm', className: '-ms-3 shrink-0' })}
        >
          {t('skip')}
        </Link>
        {children}
      </div>
    </div>
  )
}

export function ContinueLabel(): ReactNode {
  const t = useTranslations('firstRun')
  return (
    <>
      {t('continue')}
      <ArrowRight aria-hidden className="rtl:-scale-x-100" />
    </>
  )
}

export function ContinueButton(props: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button type="submit" {...props}>
      <ContinueLabel />
    </Button>
  )
}
