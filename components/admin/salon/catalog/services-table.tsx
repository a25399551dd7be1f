import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { type Column, DataTable } from '@/components/admin/kit/data-table'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Picture } from '@/components/shared/picture'
import { formatPrice } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { CategoryRecord } from '@/lib/salon/catalog/category-schemas'
import { categoryName } from '@/lib/salon/catalog/category-text'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import { type RowHandlers, useRowColumns } from './use-row-columns'

interface ServicesTableProps extends RowHandlers<ServiceRecord> {
  services: ServiceRecord[]
  categories: CategoryRecord[]
}

export function ServicesTable({ services, categories, ...actions }: ServicesTableProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const nameOf = ({ name }: ServiceRecord): string => inLanguage(name, locale)

  function categoryOf({ groupId, category }: ServiceRecord): ReactNode {
    const group = categories.find(({ id }) => id === groupId)
    return (
      <>
        <bdi>{group ? categoryName(group, locale) : category}</bdi>
        {group?.isActive === false && (
          <p className="text-xs text-warning">{t('services.hiddenByCategory')}</p>
        )}
      </>
    )
  }

  const columns: Column<ServiceRecord>[] = [
    {
      header: t('catalog.fields.name'),
      card: 'title',
      className: 'font-semibold wrap-anywhere md:min-w-44',
      cell: (service) => (
        <div className="flex items-center gap-3 max-md:mb-1.5">
          <Picture
            src={service.imageUrl}
            alt=""
            width={36}
            height={44}
            sizes="72px"
            className="h-11 w-9 shrink-0 arch bg-sand object-cover"
          />
          <div>
            <bdi>{nameOf(service)}</bdi>
            {service.hasStandIns && (
              <p className="text-xs font-normal text-warning">{t('import.standIns.mark')}</p>
            )}
          </div>
        </div>
      ),
    },
    {
      header: t('catalog.fields.category'),
      card: 'lead',
      className: 'text-muted max-md:grow',
      cell: categoryOf,
    },
    {
      header: t('common.price'),
      card: 'corner',
      className: 'whitespace-nowrap tabular-nums max-md:mb-1.5',
      cell: ({ price }) => formatPrice(price, currency, locale),
    },
    {
      header: t('common.duration'),
      card: 'lead',
      className: 'whitespace-nowrap max-md:text-muted',
      cell: ({ duration }) => t('common.minutes', { count: duration }),
    },
    ...useRowColumns(nameOf, actions),
  ]
  return <DataTable label={t('services.title')} columns={columns} rows={services} />
}
