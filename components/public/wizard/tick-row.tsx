import { clsx } from 'clsx'
import { Check } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { usePriceText } from '@/components/public/catalog/use-price-text'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { Service } from '@/lib/salon/catalog/schemas'
import { rowTitle, variantLabel } from '@/lib/site/menu/rows'

interface TickRowProps {
  row: [Service, ...Service[]]
  tickedIds: number[]
  currency: string
  onToggle(service: Service): void
}

const TARGET = 'group relative has-focus-visible:outline-2 has-focus-visible:outline-wine'

/** One service to tick, or a heading's variants side by side. */
export function TickRow({ row, tickedIds, currency, onToggle }: TickRowProps): ReactNode {
  const t = useTranslations('common')
  const locale = useLocale()
  const priceText = usePriceText(currency)
  const minutes = ({ duration }: Service): string => t('minutes', { count: duration })
  const checkbox = (service: Service): ReactNode => (
    <input
      type="checkbox"
      aria-label={`${inLanguage(service.name, locale)}, ${minutes(service)}, ${priceText(service)}`}
      checked={tickedIds.includes(service.id)}
      onChange={() => onToggle(service)}
      className="absolute inset-0 z-1 size-full cursor-pointer scroll-mt-16 appearance-none outline-none"
    />
  )

  if (row.length === 1) {
    const [service] = row
    return (
      <label className={clsx(TARGET, 'flex min-h-12 items-center gap-3 py-1.5 text-sm')}>
        {checkbox(service)}
        <span className="grid size-5 shrink-0 place-items-center rounded-sm border border-edge text-ivory group-hover:border-wine group-has-checked:border-wine group-has-checked:bg-wine">
          <Check aria-hidden className="invisible size-3.5 group-has-checked:visible" />
        </span>
        <span className="min-w-0 flex-1 heading text-xl group-hover:text-wine group-has-checked:text-wine">
          {rowTitle(row, locale)}
        </span>
        <span className="shrink-0 text-xs text-muted">{minutes(service)}</span>
        <bdi className="min-w-15 shrink-0 text-end font-semibold">{priceText(service)}</bdi>
      </label>
    )
  }
  return (
    <div role="group" aria-label={rowTitle(row, locale)} className="items-center gap-6 py-3 sm:flex">
      <p className="flex-1 heading text-xl max-sm:mb-2 sm:ps-8">{rowTitle(row, locale)}</p>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(5.5rem,1fr))] gap-1.5 sm:w-3/5">
        {row.map((service) => (
          <label
            key={service.id}
            className={clsx(
              TARGET,
              'grid rounded-control border border-edge px-1 py-1.5 text-center text-xs outline-offset-2 hover:border-wine has-checked:border-wine has-checked:bg-wine has-checked:text-ivory',
            )}
          >
            {checkbox(service)}
            <span className="text-sm">{variantLabel(service, locale)}</span>
            <bdi className="font-semibold">{priceText(service)}</bdi>
            <span className="text-muted group-has-checked:text-blush">{minutes(service)}</span>
          </label>
        ))}
      </div>
    </div>
  )
}
