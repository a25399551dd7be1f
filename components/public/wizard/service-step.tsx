import { clsx } from 'clsx'
import { Check, ChevronRight } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { CategoryOffer } from '@/components/public/catalog/category-offer'
import { EmptyState } from '@/components/ui/states'
import type { Quote } from '@/lib/bookings/core/quote'
import { isolate } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { categoryName } from '@/lib/salon/catalog/category-text'
import { isAddOn } from '@/lib/salon/catalog/price-list'
import type { Service } from '@/lib/salon/catalog/schemas'
import type { PublicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { ArchPicture, pictureOf } from './arch-picture'
import { pickerHash } from './booking-hash'
import { RunningTotal } from './running-total'

interface OpenerProps {
  category?: string
  isChosen?: boolean
  onOpen?(category?: string): void
  className: string
  children: ReactNode
}

/** The preview renders this as a link, so that the URL's fragment remembers a tap made before any script has run. */
function PickerOpener({ category, isChosen, onOpen, className, children }: OpenerProps): ReactNode {
  const shared = {
    'data-choice': `category:${category ?? ''}`,
    className: clsx('group flex w-full items-center gap-4 text-start -outline-offset-2', className),
  }
  const Mark = isChosen ? Check : ChevronRight
  const content = (
    <>
      {children}
      <Mark aria-hidden className={clsx('size-4 shrink-0 text-wine', !isChosen && 'rtl:-scale-x-100')} />
    </>
  )
  return onOpen ? (
    <button
      type="button"
      aria-haspopup="dialog"
      aria-current={isChosen}
      onClick={() => onOpen(category)}
      {...shared}
    >
      {content}
    </button>
  ) : (
    <a href={pickerHash(category)} {...shared}>
      {content}
    </a>
  )
}

interface ServiceStepProps {
  catalog: PublicCatalog
  currency: string
  category?: string | null
  treatments?: Service[]
  total?: Quote
  /** The names of the further treatments and the therapist, which outlast a change of the first treatment. */
  kept?: string[]
  onOpen?(category?: string): void
}

export function ServiceStep(props: ServiceStepProps): ReactNode {
  const { catalog, currency, category, treatments = [], total, kept = [], onOpen } = props
  const [service] = treatments
  const t = useTranslations('wizard')
  const locale = useLocale()
  const groups = catalog.categories
    .map((group) => ({
      ...group,
      services: catalog.services.filter((each) => each.category === group.slug && !isAddOn(each)),
    }))
    .filter(({ services }) => services.length > 0)
  if (groups.length === 0) return <EmptyState title={t('noCategories')} hint={t('noCategoriesHint')} />
  // Lines have no pictures and make for many categories, so these stand closer together and all in view.
  const hasLines = groups.some(({ services }) => services.some(({ isLine }) => isLine))
  const isTicked = treatments.some(({ isLine }) => isLine)
  const names = (isTicked ? treatments : treatments.slice(0, 1)).map(({ name }) => inLanguage(name, locale))

  return (
    <>
      <ul
        aria-label={t('categories')}
        className={hasLines ? 'grid gap-x-10 sm:grid-cols-2' : 'max-h-[300px] overflow-y-auto'}
      >
        {groups.map(({ slug, services, ...group }) => (
          <li key={slug}>
            <PickerOpener
              category={slug}
              isChosen={isTicked ? treatments.some((each) => each.category === slug) : slug === category}
              onOpen={onOpen}
              className={clsx('border-b', hasLines ? 'h-full py-1.5 sm:py-3' : 'h-[74px]')}
            >
              {!hasLines && <ArchPicture src={group.imageUrl || pictureOf(services)} className="h-14 w-11" />}
              <span
                className={clsx(
                  'flex min-w-0 flex-1 flex-col justify-between gap-x-6',
                  !hasLines && 'sm:flex-row sm:items-baseline',
                )}
              >
                <span className="line-clamp-1 heading text-2xl/8! transition-colors group-hover:text-wine group-aria-[current=true]:text-wine sm:text-[1.75rem]/10!">
                  {categoryName(group, locale)}
                </span>
                <span className="shrink-0 text-xs text-muted sm:text-sm">
                  <CategoryOffer services={services} currency={currency} />
                </span>
              </span>
            </PickerOpener>
          </li>
        ))}
      </ul>
      <PickerOpener
        onOpen={onOpen}
        className={clsx('min-h-16 py-2', service ? 'bg-blush px-4' : 'border-b text-wine')}
      >
        <span className="min-w-0 flex-1">
          {service && <span className="block text-xs text-muted">{t('chosen')}</span>}
          <span className="text-sm font-semibold group-hover:text-wine">
            {service ? names.join(' + ') : t(category ? 'openPicker' : 'openFullPicker')}
          </span>
          {isTicked && total && (
            <span className="mt-1 block lg:hidden">
              <RunningTotal count={treatments.length} total={total} currency={currency} />
            </span>
          )}
        </span>
        {service && <span className="-me-2 text-sm font-semibold text-wine">{t('change')}</span>}
      </PickerOpener>
      {!isTicked && kept.length > 0 && (
        <p className="mt-3 text-sm text-muted">
          {t('options.kept', { names: kept.map(isolate).join(' · ') })}
        </p>
      )}
    </>
  )
}
