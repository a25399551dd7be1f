import { clsx } from 'clsx'
import { Check } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { type Step, STEPS } from './draft'

interface StepHeadersProps {
  step: Step
  furthest: Step
  onGo?(step: Step): void
}

export function StepHeaders({ step, furthest, onGo }: StepHeadersProps): ReactNode {
  const t = useTranslations('wizard')
  return (
    <ol aria-label={t('stepsLabel')} className="grid grid-cols-3 gap-2 sm:gap-4">
      {STEPS.map((each) => (
        <li key={each}>
          <button
            type="button"
            data-choice={`step:${each}`}
            disabled={each > furthest}
            aria-current={each === step ? 'step' : undefined}
            onClick={onGo && (() => onGo(each))}
            className={clsx(
              'flex size-full gap-x-3 gap-y-1.5 border-b py-3 text-start text-xs font-semibold transition-colors max-sm:flex-col sm:items-center sm:text-sm',
              each <= step ? 'border-wine' : 'border-line',
              each === step
                ? 'text-wine'
                : 'enabled:hover:text-wine disabled:font-medium disabled:text-muted',
            )}
          >
            <span
              aria-hidden
              className={clsx(
                'grid h-8 w-6.5 shrink-0 place-items-center arch border pt-0.5 text-xs leading-none',
                each === step ? 'border-wine bg-wine text-ivory' : 'border-rose text-wine',
              )}
            >
              {each < furthest && each !== step ? <Check className="size-3.5" /> : each}
            </span>
            {t(`steps.${each}.label`)}
          </button>
        </li>
      ))}
    </ol>
  )
}
