'use client'

import { House } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { buttonClass } from '@/components/ui/button-class'
import type { CategoryRecord } from '@/lib/catalog/category-schemas'
import { categoryName } from '@/lib/catalog/category-text'
import type { ServiceRecord } from '@/lib/catalog/service-schemas'
import { isolate } from '@/lib/i18n/format'
import { inLanguage, LOCALES } from '@/lib/i18n/locales'
import { CatalogList } from '../catalog/catalog-list'
import { useCatalogDelete } from '../catalog/use-catalog-mutations'
import { useEditor } from '../catalog/use-editor'
import { useAdminQuery } from '../data/use-admin-query'
import { ConfirmDialog } from '../kit/confirm-dialog'
import { ServiceDialog } from './service-dialog'
import { ServicesTable } from './services-table'

export function ServicesScreen(): ReactNode {
  const t = useTranslations('services')
  const locale = useLocale()
  const services = useAdminQuery<ServiceRecord[]>('services', { fresh: true })
  // The screen works without them: it then shows slugs, and the picker is empty.
  const { data: categories = [] } = useAdminQuery<CategoryRecord[]>('service-groups', { fresh: true })
  const { editing, open, close } = useEditor(services.data)
  const [toDelete, setToDelete] = useState<ServiceRecord>()
  const deletion = useCatalogDelete('services')

  function searchIn({ name, slug, category, groupId }: ServiceRecord): string[] {
    const group = categories.find(({ id }) => id === groupId) ?? {}
    return [slug, category, ...LOCALES.flatMap((language) => [name[language], categoryName(group, language)])]
  }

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
      >
        {(rows) => (
          <ServicesTable services={rows} categories={categories} onEdit={open} onDelete={setToDelete} />
        )}
      </CatalogList>
      {editing && <ServiceDialog {...editing} categories={categories} onClose={close} />}
      {toDelete && (
        <ConfirmDialog
          open
          title={t('deleteTitle')}
          description={t('confirmDelete', { name: isolate(inLanguage(toDelete.name, locale)) })}
          confirmLabel={t('delete')}
          busy={deletion.isPending}
          onClose={() => setToDelete(undefined)}
          onConfirm={() => deletion.mutate(toDelete.id, { onSettled: () => setToDelete(undefined) })}
        />
      )}
    </>
  )
}
