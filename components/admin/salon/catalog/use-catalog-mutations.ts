import type { UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import type { FieldValues } from 'react-hook-form'
import type { ErrorTarget } from '@/components/admin/kit/data/mark-fields'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { adminRequest } from '@/lib/api/admin-client'
import type { RequestOptions } from '@/lib/platform/http/client'
import { catalog } from '@/lib/salon/catalog/client'

const PATHS = { services: 'services', categories: 'service-groups' }
export type CatalogKind = keyof typeof PATHS

/** A service shows its category and may create one, and a category counts its services. */
const AFFECTED = [...Object.values(PATHS), 'dashboard-summary', 'changes']

function send(path: string, options: RequestOptions): Promise<unknown> {
  // Also after a failure: a reply that was lost may have been a success.
  return adminRequest(path, options).finally(() => catalog.clear())
}

interface SaveOptions<Values extends FieldValues> {
  /** As it was last loaded. Without it, a new one is created. */
  record: { id: number; version: number } | undefined
  form: ErrorTarget<Values>
  onSuccess(): void
  onError?(error: Error): void
}

export function useCatalogSave<Values extends FieldValues>(
  kind: CatalogKind,
  { record, ...options }: SaveOptions<Values>,
): UseMutationResult<unknown, Error, object> {
  const t = useTranslations(kind)
  return useAdminMutation({
    send: (body: object) =>
      record
        ? send(`${PATHS[kind]}/${record.id}`, { method: 'PUT', body: { ...body, version: record.version } })
        : send(PATHS[kind], { method: 'POST', body }),
    success: t(record ? 'updated' : 'created'),
    failure: t(record ? 'updateFailed' : 'createFailed'),
    invalidates: AFFECTED,
    ...options,
  })
}

export function useCatalogDelete(kind: CatalogKind): UseMutationResult<unknown, Error, number> {
  const t = useTranslations(kind)
  return useAdminMutation({
    send: (id: number) => send(`${PATHS[kind]}/${id}`, { method: 'DELETE' }),
    success: t('deleted'),
    failure: t('deleteFailed'),
    invalidates: AFFECTED,
  })
}
