import type { UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { showToast } from '@/components/ui/toast'
import type { AdminRead } from '@/lib/api/admin-client'
import { adminDownload } from '@/lib/api/admin-download'
import { serverMessage } from '@/lib/platform/http/api-error'
import type { QueryOf } from '@/lib/platform/http/calls'
import type { ExportKind } from '@/lib/transfer/export/constants'

const FAILURE_TOAST_MS = 10_000

export type ExportFilters = QueryOf<`GET /admin/export/${ExportKind}`>

export function useDownload<Name extends AdminRead>(
  name: Name,
): UseMutationResult<void, Error, QueryOf<Name>> {
  const t = useTranslations('exports')
  return useAdminMutation({
    send: (query: QueryOf<Name>) => adminDownload(name, query),
    success: t('done'),
    // An export changes nothing on its screen, which may hold a costly report. A backup changes its status.
    skipReload: name !== 'GET /admin/backup',
    onError: (error) =>
      showToast({
        title: t('failed'),
        description: serverMessage(error) ?? t('failedHint'),
        variant: 'destructive',
        duration: FAILURE_TOAST_MS,
      }),
  })
}
