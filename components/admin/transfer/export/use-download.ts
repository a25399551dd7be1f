import { useMutation, type UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import { SUCCESS_TOAST_MS } from '@/components/admin/kit/data/use-admin-mutation'
import { useReload } from '@/components/admin/kit/data/use-admin-query'
import { showToast } from '@/components/ui/toast'
import { adminDownload } from '@/lib/api/admin-download'
import { serverMessage } from '@/lib/platform/http/api-error'
import type { RequestOptions } from '@/lib/platform/http/client'

const FAILURE_TOAST_MS = 10_000

export type DownloadQuery = RequestOptions['query']

export function useDownload(path: string): UseMutationResult<void, Error, DownloadQuery> {
  const t = useTranslations('exports')
  const reload = useReload()
  return useMutation({
    mutationFn: (query: DownloadQuery) => adminDownload(path, query),
    onSuccess() {
      showToast({ title: t('done'), duration: SUCCESS_TOAST_MS })
      return reload([path, 'changes'])
    },
    onError: (error) =>
      showToast({
        title: t('failed'),
        description: serverMessage(error) ?? t('failedHint'),
        variant: 'destructive',
        duration: FAILURE_TOAST_MS,
      }),
  })
}
