'use client'

import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { CategoryRecord } from '@/lib/catalog/category-schemas'
import { categoryName } from '@/lib/catalog/category-text'
import { isolate } from '@/lib/i18n/format'
import { CatalogList } from '../catalog/catalog-list'
import { useCatalogDelete } from '../catalog/use-catalog-mutations'
import { useEditor } from '../catalog/use-editor'
import { useAdminQuery } from '../data/use-admin-query'
import { CategoriesTable } from './categories-table'
import { CategoryDialog } from './category-dialog'

export function CategoriesScreen(): ReactNode {
  const t = useTranslations('categories')
  const locale = useLocale()
  const categories = useAdminQuery<CategoryRecord[]>('service-groups', { fresh: true })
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
