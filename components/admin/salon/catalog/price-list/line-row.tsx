import { clsx } from 'clsx'
import { Ellipsis, TriangleAlert } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { memo, type ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Button } from '@/components/ui/button'
import { formatPrice } from '@/lib/platform/i18n/format'
import { shortName } from '@/lib/salon/catalog/list-schemas'
import { isAddOn } from '@/lib/salon/catalog/price-list'
import { priceText } from '@/lib/salon/catalog/price-text'
import { serviceFields, type ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import { amountText, wordedPriceIn } from '@/lib/salon/catalog/typed-price'
import { variantLabel } from '@/lib/site/menu/rows'
import { Cell } from './cell'
import type { SaveCell } from './use-cell-save'

/** The columns of every row: name, length, price and a button. */
export const ROW_GRID =
  'grid grid-cols-[minmax(0,1fr)_3.5rem_minmax(5rem,min-content)_auto] items-center text-sm sm:grid-cols-[minmax(0,1fr)_6rem_9rem_auto]'
export const FIGURE = 'text-end tabular-nums max-sm:px-1'

interface RowNameProps {
  name: string
  isActive: boolean
  notes?: (string | false | null)[]
  warning?: string
}

export function RowName({ name, isActive, notes = [], warning }: RowNameProps): ReactNode {
  const t = useTranslations('priceEditor.row')
  const text = [!isActive && t('off'), ...notes].filter(Boolean).join(' · ')
  return (
    <>
      <span className="flex flex-wrap items-baseline gap-x-3 wrap-anywhere">
        <span className={clsx('hyphens-auto', isActive ? 'font-medium' : 'text-muted line-through')}>
          <bdi>{name}</bdi>
        </span>
        {text && <span className="text-xs text-muted max-sm:w-full">{text}</span>}
      </span>
      {isActive && warning && (
        <span className="flex gap-1 text-xs font-medium text-warning">
          <TriangleAlert aria-hidden className="h-lh w-3.5 shrink-0" />
          {warning}
        </span>
      )}
    </>
  )
}

export function MoreButton({ name, onClick }: { name: string; onClick(): void }): ReactNode {
  const label = useTranslations('priceEditor.row')('more', { name })
  return (
    <Button variant="ghost" size="icon" aria-label={label} onClick={onClick}>
      <Ellipsis aria-hidden className="text-muted" />
    </Button>
  )
}

interface LineRowProps {
  service: ServiceRecord
  warning?: string
  /** Left out for a user who may only read. */
  save?: SaveCell
  onOpen(service: ServiceRecord): void
}

export const LineRow = memo(function LineRow({ service, warning, save, onOpen }: LineRowProps): ReactNode {
  const t = useTranslations('priceEditor.row')
  const tPrice = useTranslations('price')
  const tCommon = useTranslations('common')
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const { course, processing, heading } = service
  const name = service.name[locale]
  const notes = [
    isAddOn(service) && t('addOn'),
    !service.isBookableOnline && t('staffOnly'),
    processing && t('processing', { count: processing.minutes }),
    course && t('course', { count: course.visits, price: formatPrice(course.price, currency, locale) }),
    !service.isLine && t('page'),
  ]

  function typedPrice({ price, priceKind }: ServiceRecord): string {
    const amount = amountText(price, currency, locale)
    return { fixed: amount, from: tPrice('from', { price: amount }), 'on-request': tPrice('onRequest') }[
      priceKind
    ]
  }

  return (
    <div className={ROW_GRID}>
      <Cell
        {...{ service, save }}
        label={t('name', { name })}
        textOf={(each) => each.name[locale]}
        schema={() => shortName.transform((text) => ({ name: { [locale]: text } }))}
        className={clsx('max-sm:pe-0', heading && 'ms-3')}
      >
        <RowName
          name={variantLabel(service, locale)}
          isActive={service.isActive}
          notes={notes}
          warning={warning}
        />
      </Cell>
      <Cell
        {...{ service, save }}
        label={t('duration', { name })}
        textOf={({ duration }) => String(duration)}
        schema={() => serviceFields.shape.duration.transform((duration) => ({ duration }))}
        inputMode="numeric"
        className={clsx(FIGURE, 'text-xs whitespace-nowrap text-muted sm:text-sm')}
      >
        {tCommon('minutes', { count: service.duration })}
      </Cell>
      <Cell
        {...{ service, save }}
        label={t('price', { name })}
        textOf={typedPrice}
        schema={() => wordedPriceIn(currency)}
        inputMode="decimal"
        className={clsx(FIGURE, 'font-semibold')}
      >
        {priceText(tPrice, service, currency, locale)}
      </Cell>
      {save && <MoreButton name={name} onClick={() => onOpen(service)} />}
    </div>
  )
})
