'use client'

import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { isolate } from '@/lib/platform/i18n/format'
import type { CategoryRecord } from '@/lib/salon/catalog/category-schemas'
import { categoryName } from '@/lib/salon/catalog/category-text'
import { CatalogList } from './catalog-list'
import { CategoriesTable } from './categories-table'
import { CategoryDialog } from './category-dialog'
import { useCatalogDelete } from './use-catalog-mutations'
import { useEditor } from './use-editor'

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
