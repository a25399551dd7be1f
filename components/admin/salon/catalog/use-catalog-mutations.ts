import type { UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import type { FieldValues } from 'react-hook-form'
import type { ErrorTarget } from '@/components/admin/kit/data/mark-fields'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { adminRequest } from '@/lib/api/admin-client'
import { catalog } from '@/lib/salon/catalog/client'

const PATHS = { services: 'services', categories: 'service-groups' } as const
export type CatalogKind = keyof typeof PATHS

/** Empties the site's copy of the catalogue also after a failure, since a lost reply may have been a success. */
export function thenClearCatalog<Result>(edit: Promise<Result>): Promise<Result> {
  return edit.finally(() => catalog.clear())
}

interface SaveOptions<Input, Values extends FieldValues> {
  send(input: Input): Promise<unknown>
  isNew: boolean
  form: ErrorTarget<Values>
  onSuccess(): void
  onError?(error: Error): void
}

export function useCatalogSave<Input, Values extends FieldValues>(
  kind: CatalogKind,
  { send, isNew, ...options }: SaveOptions<Input, Values>,
): UseMutationResult<unknown, Error, Input> {
  const t = useTranslations(kind)
  return useAdminMutation({
    send: (input: Input) => thenClearCatalog(send(input)),
    success: t(isNew ? 'created' : 'updated'),
    failure: t(isNew ? 'createFailed' : 'updateFailed'),
    ...options,
  })
}

export function useCatalogDelete(kind: CatalogKind): UseMutationResult<unknown, Error, number> {
  const t = useTranslations(kind)
  return useAdminMutation({
    send: (id: number) =>
      thenClearCatalog(adminRequest(`DELETE /admin/${PATHS[kind]}/{id}`, { params: { id } })),
    success: t('deleted'),
    failure: t('deleteFailed'),
  })
}
