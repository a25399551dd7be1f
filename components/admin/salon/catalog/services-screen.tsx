'use client'

import { House } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { buttonClass } from '@/components/ui/button-class'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { isolate } from '@/lib/platform/i18n/format'
import { inLanguage, LOCALES } from '@/lib/platform/i18n/locales'
import { categoryName } from '@/lib/salon/catalog/category-text'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import { CatalogList } from './catalog-list'
import { ServiceDialog } from './service-dialog'
import { ServicesTable } from './services-table'
import { useCatalogDelete } from './use-catalog-mutations'
import { useEditor } from './use-editor'

export function ServicesScreen(): ReactNode {
  const t = useTranslations('services')
  const locale = useLocale()
  const services = useAdminQuery('GET /admin/services', { fresh: true })
  // The screen works without the categories: it then shows their slugs, and the picker is empty.
  const { data: categories = [] } = useAdminQuery('GET /admin/service-groups', { fresh: true })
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
