import { clsx } from 'clsx'
import { Check, Plus } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { usePartsText } from '@/components/shared/use-parts-text'
import { formatPrice } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { Combination, Service } from '@/lib/salon/catalog/schemas'
import { partsOf } from '@/lib/site/menu/offers'

interface CombinationOffersProps {
  combinations: Combination[]
  services: Service[]
  tickedIds: number[]
  currency: string
  onToggle(...services: Service[]): void
}

const CARD =
  'flex size-full flex-col gap-0.5 rounded-control border border-transparent bg-blush px-3 py-2 text-start'

/** A category's combinations. A tap on a set ticks its services; for any so many of them, she ticks her own. */
export function CombinationOffers(props: CombinationOffersProps): ReactNode {
  const { combinations, services, tickedIds, currency, onToggle } = props
  const t = useTranslations('wizard.list')
  const locale = useLocale()
  const partsText = usePartsText()
  if (combinations.length === 0) return null

  function card(combination: Combination): ReactNode {
    const { name, price, pick, serviceIds } = combination
    const parts = partsOf(combination, services)
    const isTicked = serviceIds.every((id) => tickedIds.includes(id))
    const Icon = isTicked ? Check : Plus
    const content = (
      <>
        <span className="flex w-full gap-1.5 text-sm/5 font-semibold">
          {!pick && <Icon aria-hidden className="h-5 w-3.5 shrink-0 text-wine" />}
          <span className="min-w-0 flex-1">{inLanguage(name, locale)}</span>{' '}
          <bdi className="shrink-0 text-wine">{formatPrice(price, currency, locale)}</bdi>
        </span>{' '}
        <span className="text-xs text-muted">{partsText(combination, parts)}</span>
      </>
    )
    if (pick) return <p className={CARD}>{content}</p>
    return (
      <button
        type="button"
        aria-pressed={isTicked}
        onClick={() => onToggle(...parts)}
        className={clsx(CARD, 'min-h-11 -outline-offset-2 hover:border-rose aria-pressed:border-wine')}
      >
        {content}
      </button>
    )
  }

  return (
    // The row takes the focus, so that a keyboard can scroll it even where no card is a button.
    <ul
      tabIndex={0}
      aria-label={t('together')}
      className="mb-1 flex gap-1.5 -outline-offset-2 max-sm:-mx-5 max-sm:overflow-x-auto max-sm:px-5 sm:grid sm:grid-cols-2"
    >
      {combinations.map((combination) => (
        <li key={combination.id} className="shrink-0 only:w-full max-sm:not-only:w-5/6">
          {card(combination)}
        </li>
      ))}
    </ul>
  )
}
