import { clsx } from 'clsx'
import { Check } from 'lucide-react'
import { useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { FIRST_RUN_STEPS, type FirstRunStep, stepPath } from '@/lib/reports/first-run/steps'

/** Links to every step: a row of numbers on a phone, and a column beside the step on a wide screen. */
export function StepList({ current }: { current: FirstRunStep }): ReactNode {
  const t = useTranslations()
  const steps = useAdminQuery('GET /admin/first-run', { fresh: true }).data?.steps ?? []
  return (
    <nav
      aria-label={t('firstRun.title')}
      className="mx-auto w-full max-w-2xl px-2 pt-2 lg:sticky lg:top-0 lg:col-start-1 lg:row-span-2 lg:row-start-1 lg:flex lg:h-dvh lg:flex-col lg:overflow-y-auto lg:bg-wine-deep lg:p-10 lg:text-ivory"
    >
      <div className="mt-auto w-[min(11rem,20dvh)] arch border border-rose/40 p-2 max-lg:hidden">
        <img src="/art/about.svg" alt="" className="aspect-3/4 w-full arch object-cover" />
      </div>
      <p className="mt-6 mb-4 heading text-3xl max-lg:hidden">{t('firstRun.title')}</p>
      <ol className="flex lg:mb-auto lg:flex-col">
        {FIRST_RUN_STEPS.map((step, index) => {
          const isDone = steps.some((each) => each.id === step && each.isDone)
          const isCurrent = step === current
          return (
            <li
              key={step}
              className="flex items-center max-lg:not-first:grow max-lg:not-first:before:grow max-lg:not-first:before:border-t lg:border-t lg:border-rose/20"
            >
              <Link
                href={stepPath(step)}
                prefetch={false}
                aria-current={isCurrent ? 'step' : undefined}
                className="flex min-h-11 min-w-11 items-center justify-center gap-4 rounded-control text-sm aria-[current]:font-bold lg:min-h-13 lg:grow lg:justify-start lg:outline-ivory lg:hover:text-rose"
              >
                <span
                  aria-hidden
                  className={clsx(
                    'grid size-7 place-items-center rounded-full border text-xs font-semibold',
                    isCurrent &&
                      'border-wine bg-wine text-ivory lg:border-ivory lg:bg-ivory lg:text-wine-deep',
                    !isCurrent && 'lg:border-rose/50 lg:bg-transparent lg:text-ivory',
                    !isCurrent && (isDone ? 'border-rose bg-blush text-wine' : 'border-edge text-muted'),
                  )}
                >
                  {isDone ? <Check className="size-3.5" /> : index + 1}
                </span>
                <span className="max-lg:sr-only">{t(`firstRun.${step}.name`)}</span>
                {isDone && <span className="sr-only"> ({t('dashboard.checklist.done')})</span>}
              </Link>
            </li>
          )
        })}
      </ol>
    </nav>
  )
}
