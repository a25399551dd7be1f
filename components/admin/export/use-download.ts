import { useMutation, type UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import { showToast } from '@/components/ui/toast'
import { adminDownload } from '@/lib/api/admin-download'
import { serverMessage } from '@/lib/api/api-error'
import type { RequestOptions } from '@/lib/api/client'
import { SUCCESS_TOAST_MS } from '../data/use-admin-mutation'
import { useReload } from '../data/use-admin-query'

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
