import { Check, Plus } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { usePriceText } from '@/components/public/catalog/use-price-text'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { Service } from '@/lib/salon/catalog/schemas'
import { fittingAddOns } from './visit-choices'

interface AddOnOffersProps {
  services: Service[]
  tickedIds: number[]
  currency: string
  onToggle(service: Service): void
}

/** The add-ons that go with what she has chosen, in one row that scrolls sideways. */
export function AddOnOffers({ services, tickedIds, currency, onToggle }: AddOnOffersProps): ReactNode {
  const t = useTranslations('wizard.list')
  const locale = useLocale()
  const priceText = usePriceText(currency)
  const addOns = fittingAddOns(tickedIds, services)
  if (addOns.length === 0) return null
  return (
    <div
      role="group"
      aria-label={t('addOns')}
      className="flex w-full animate-appear items-center gap-1.5 overflow-x-auto pb-2 whitespace-nowrap"
    >
      <span aria-hidden className="pe-1 text-xs text-muted">
        {t('addOns')}
      </span>
      {addOns.map((service) => {
        const isTicked = tickedIds.includes(service.id)
        const Icon = isTicked ? Check : Plus
        return (
          <button
            key={service.id}
            type="button"
            aria-pressed={isTicked}
            onClick={() => onToggle(service)}
            className="flex min-h-11 shrink-0 items-center gap-1.5 rounded-full border border-rose px-3.5 text-xs -outline-offset-2 hover:border-wine aria-pressed:border-wine aria-pressed:bg-blush"
          >
            <Icon aria-hidden className="size-3.5 text-wine" />
            <span className="font-semibold">{inLanguage(service.name, locale)}</span>{' '}
            <bdi>{priceText(service)}</bdi>
          </button>
        )
      })}
    </div>
  )
}
