'use client'

import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef } from 'react'
import { SERVICE_STEPS } from './service-form'

interface StepFrameProps {
  step: number
  onChoose(step: number): void
  children: ReactNode
}

/** The row of steps and the current one's heading. A new step takes the focus, on its first error if it has one. */
export function StepFrame({ step, onChoose, children }: StepFrameProps): ReactNode {
  const t = useTranslations('services')
  const frame = useRef<HTMLDivElement>(null)
  const shown = useRef(step)
  const { name } = SERVICE_STEPS[step] ?? SERVICE_STEPS[0]

  useEffect(() => {
    if (shown.current === step || !frame.current) return
    shown.current = step
    frame.current.scrollIntoView({ block: 'start' })
    const faulty = frame.current.querySelector<HTMLElement>('[aria-invalid=true]')
    const target = faulty ?? frame.current.querySelector('h3')
    target?.focus()
  }, [step])

  return (
    <div ref={frame} className="flex min-h-[min(32rem,60dvh)] scroll-mt-2 flex-col gap-4">
      <ol aria-label={t('stepsLabel')} className="flex gap-1.5">
        {SERVICE_STEPS.map((each, index) => (
          <li key={each.name} className="min-w-0 flex-1">
            <button
              type="button"
              aria-current={index === step ? 'step' : undefined}
              onClick={() => onChoose(index)}
              className={clsx(
                'flex h-full min-h-11 w-full gap-1.5 border-t-3 pt-2 text-start text-xs font-semibold hover:text-wine max-sm:justify-center',
                index <= step && 'border-wine',
                index === step ? 'text-wine' : 'text-muted',
              )}
            >
              {index + 1} <span className="max-sm:sr-only">{t(`steps.${each.name}`)}</span>
            </button>
          </li>
        ))}
      </ol>
      <div className="-mt-2">
        <h3 tabIndex={-1} className="text-lg font-semibold outline-none">
          <span className="sr-only">{t('stepOf', { step: step + 1, total: SERVICE_STEPS.length })} </span>
          {t(`steps.${name}`)}
        </h3>
        <p className="text-sm text-muted">{t(`stepHints.${name}`)}</p>
      </div>
      {children}
    </div>
  )
}
