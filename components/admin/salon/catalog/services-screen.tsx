'use client'

import { House, TriangleAlert } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { type Column, DataTable } from '@/components/admin/kit/data-table'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { useIsUnperformed } from '@/components/admin/salon/team/use-team'
import { Picture } from '@/components/shared/picture'
import { buttonClass } from '@/components/ui/button-class'
import { Notice } from '@/components/ui/notice'
import { inLanguage, LOCALES } from '@/lib/platform/i18n/locales'
import type { CategoryRecord } from '@/lib/salon/catalog/category-schemas'
import { categoryName } from '@/lib/salon/catalog/category-text'
import { priceText } from '@/lib/salon/catalog/price-text'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import { CatalogList } from './catalog-list'
import { DeleteServiceDialog } from './delete-service-dialog'
import { ServiceDialog } from './service-dialog'
import { useEditor } from './use-editor'
import { type RowHandlers, useRowColumns } from './use-row-columns'

interface ServicesTableProps extends RowHandlers<ServiceRecord> {
  services: ServiceRecord[]
  categories: CategoryRecord[]
}

function ServicesTable({ services, categories, ...actions }: ServicesTableProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const tPrice = useTranslations('price')
  const { currency } = useSalonFacts()
  const isUnperformed = useIsUnperformed()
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
            {service.isActive && isUnperformed(service.id) && (
              <Link
                href="/admin/team"
                prefetch={false}
                className="flex w-fit gap-1 py-1 text-xs font-medium text-warning underline underline-offset-4"
              >
                <TriangleAlert aria-hidden className="h-lh w-3.5 shrink-0" />
                {t('services.unperformed')}
              </Link>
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
      cell: (service) => priceText(tPrice, service, currency, locale),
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

export function ServicesScreen(): ReactNode {
  const t = useTranslations('services')
  const locale = useLocale()
  const services = useAdminQuery('GET /admin/services', { fresh: true })
  // The screen works without the categories: it then shows their slugs, and the picker is empty.
  const { data: categories = [] } = useAdminQuery('GET /admin/service-groups', { fresh: true })
  const { editing, open, close } = useEditor(services.data)
  const [toDelete, setToDelete] = useState<ServiceRecord>()
  const tList = useTranslations('priceEditor')
  const lineCount = services.data?.filter(({ isLine }) => isLine).length ?? 0

  function searchIn({ name, slug, category, groupId }: ServiceRecord): string[] {
    const group = categories.find(({ id }) => id === groupId) ?? {}
    return [slug, category, ...LOCALES.flatMap((language) => [name[language], categoryName(group, language)])]
  }

  const lines = lineCount > 0 && (
    <Notice className="mb-4">
      <Link href="/admin/price-list" prefetch={false} className="underline underline-offset-4">
        {tList('linesElsewhere', { count: lineCount })}
      </Link>
    </Notice>
  )
  const home = (
    <a href={`/${locale}`} className={buttonClass({ variant: 'ghost', size: 'sm' })}>
      <House aria-hidden />
      {t('home')}
    </a>
  )

  return (
    <>
      <CatalogList
        kind="services"
        query={services}
        searchIn={searchIn}
        onAdd={() => open()}
        headerLink={home}
        notice={lines}
        isListed={({ isLine }) => !isLine}
      >
        {(rows) => (
          <ServicesTable services={rows} categories={categories} onEdit={open} onDelete={setToDelete} />
        )}
      </CatalogList>
      {editing && <ServiceDialog {...editing} categories={categories} onClose={close} />}
      {toDelete && <DeleteServiceDialog service={toDelete} onClose={() => setToDelete(undefined)} />}
    </>
  )
}
