import { Check } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { usePriceText } from '@/components/public/catalog/use-price-text'
import { Dialog } from '@/components/ui/dialog'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { categoryDescription, categoryName } from '@/lib/salon/catalog/category-text'
import { isAddOn } from '@/lib/salon/catalog/price-list'
import type { Service } from '@/lib/salon/catalog/schemas'
import type { PublicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { ArchPicture } from './arch-picture'

interface MenuProps {
  services: Service[]
  currency: string
  chosen?: Service
  onPick(service: Service): void
}

function Menu({ services, currency, chosen, onPick }: MenuProps): ReactNode {
  const t = useTranslations('common')
  const locale = useLocale()
  const priceText = usePriceText(currency)
  return (
    <ul>
      {services.map((service) => (
        <li key={service.id} className="border-t">
          <button
            type="button"
            aria-pressed={service.id === chosen?.id}
            onClick={() => onPick(service)}
            className="group flex w-full items-start gap-4 py-4 text-start outline-offset-0 sm:items-center sm:gap-5"
          >
            <span className="relative shrink-0">
              <ArchPicture src={service.imageUrl} className="h-19 w-14 sm:h-21 sm:w-16" />
              <span className="absolute inset-0 grid place-items-center arch bg-wine/85 text-ivory opacity-0 transition-opacity group-aria-pressed:opacity-100">
                <Check aria-hidden />
              </span>
            </span>
            <span className="min-w-0 flex-1">
              <span className="flex gap-x-3 gap-y-0.5 max-sm:flex-col sm:items-baseline">
                <span className="heading text-2xl transition-colors group-hover:text-wine group-aria-pressed:text-wine">
                  {inLanguage(service.name, locale)}
                </span>
                <span className="flex-1 border-b border-dotted border-edge max-sm:hidden" />
                <span className="flex shrink-0 gap-3 text-sm">
                  <span className="text-muted">{t('minutes', { count: service.duration })}</span>
                  <span className="font-semibold">{priceText(service)}</span>
                </span>
              </span>
              <span className="mt-1.5 block max-w-md text-xs text-muted sm:text-sm">
                {inLanguage(service.description, locale)}
              </span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  )
}

interface ServicePickerProps extends Omit<MenuProps, 'services'> {
  catalog: PublicCatalog
  /** The category to list, or null for all of them. */
  category: string | null
  /** `title` and `description` are shown only when all categories are listed. */
  title?: string
  description?: string
  onClose(): void
}

export function ServicePicker({
  catalog,
  category,
  title,
  description,
  onClose,
  ...menu
}: ServicePickerProps): ReactNode {
  const t = useTranslations('wizard')
  const locale = useLocale()
  const only = catalog.categories.find(({ slug }) => slug === category)
  return (
    <Dialog
      size="lg"
      onClose={onClose}
      title={only ? categoryName(only, locale) : (title ?? t('allTreatments'))}
      description={only ? categoryDescription(only, locale) : description}
    >
      {(only ? [only] : catalog.categories).map((group) => {
        const services = catalog.services.filter(
          (service) => service.category === group.slug && !isAddOn(service),
        )
        if (services.length === 0) return null
        return (
          <div key={group.slug}>
            {!only && <h3 className="pt-5 pb-3 eyebrow text-wine">{categoryName(group, locale)}</h3>}
            <Menu services={services} {...menu} />
          </div>
        )
      })}
      <p className="border-t pt-4 text-xs text-muted">{t('vat')}</p>
    </Dialog>
  )
}
