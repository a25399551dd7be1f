'use client'

import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { type Column, DataTable } from '@/components/admin/kit/data-table'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { Ltr } from '@/components/ui/ltr'
import { isolate } from '@/lib/platform/i18n/format'
import type { CategoryRecord } from '@/lib/salon/catalog/category-schemas'
import { categoryName } from '@/lib/salon/catalog/category-text'
import { CatalogList } from './catalog-list'
import { CategoryDialog } from './category-dialog'
import { useCatalogDelete } from './use-catalog-mutations'
import { useEditor } from './use-editor'
import { type RowHandlers, useRowColumns } from './use-row-columns'

interface CategoriesTableProps extends RowHandlers<CategoryRecord> {
  categories: CategoryRecord[]
}

function CategoriesTable({ categories, ...actions }: CategoriesTableProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const nameOf = (category: CategoryRecord): string => categoryName(category, locale)

  const columns: Column<CategoryRecord>[] = [
    {
      header: t('catalog.fields.displayOrder'),
      className: 'md:w-px',
      cell: ({ displayOrder }) => displayOrder,
    },
    {
      header: `${t('catalog.fields.name')} (${t('admin.languages.en')})`,
      card: 'title',
      className: 'wrap-anywhere',
      cell: (category) => (
        <div className="py-1">
          <bdi lang="en" className="font-semibold">
            {category.nameEn}
          </bdi>
          {nameOf(category) !== category.nameEn && <p className="text-sm text-muted">{nameOf(category)}</p>}
        </div>
      ),
    },
    {
      header: t('catalog.fields.slug'),
      card: 'hidden',
      className: 'text-muted wrap-anywhere',
      cell: ({ slug }) => <Ltr>{slug}</Ltr>,
    },
    { header: t('services.title'), cell: ({ serviceCount }) => serviceCount },
    ...useRowColumns(nameOf, actions),
  ]
  return <DataTable label={t('categories.title')} columns={columns} rows={categories} />
}

export function CategoriesScreen(): ReactNode {
  const t = useTranslations('categories')
  const locale = useLocale()
  const categories = useAdminQuery('GET /admin/service-groups', { fresh: true })
  const { editing, open, close } = useEditor(categories.data)
  const deletion = useCatalogDelete('categories')

  function confirmDelete(category: CategoryRecord): void {
    if (confirm(t('confirmDelete', { name: isolate(categoryName(category, locale)) })))
      deletion.mutate(category.id)
  }

  return (
    <>
      <CatalogList
        kind="categories"
        query={categories}
        searchIn={({ nameEn, nameAr, nameDe, nameTr, slug }) => [nameEn, nameAr, nameDe, nameTr, slug]}
        onAdd={() => open()}
      >
        {(rows) => <CategoriesTable categories={rows} onEdit={open} onDelete={confirmDelete} />}
      </CatalogList>
      {editing && <CategoryDialog {...editing} onClose={close} />}
    </>
  )
}
