import { type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query'
import { useLocale } from 'next-intl'
import { useState } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useReload } from '@/components/admin/kit/data/use-admin-query'
import { useLeaveWarning } from '@/components/admin/kit/use-leave-warning'
import { MAX_FILE_BYTES } from '@/lib/transfer/import/limits'
import type { ImportReport, ImportRequest, Progress } from '@/lib/transfer/import/schemas'
import { previewImport, runImport } from './client'

interface ImportState {
  preview: UseQueryResult<ImportReport>
  run: UseMutationResult<ImportReport, Error, void>
  progress?: Progress
}

/** Previews and imports a file. The server keeps no copy, so each answer to a question uploads it again. */
export function useImport(request: ImportRequest): ImportState {
  const locale = useLocale()
  const reload = useReload()
  const [progress, setProgress] = useState<Progress>()
  const { file, kind, choices } = request

  const preview = useQuery({
    queryKey: ['import-preview', { kind, choices, locale, file: [file.name, file.size, file.lastModified] }],
    queryFn: () => previewImport(request),
    enabled: file.size <= MAX_FILE_BYTES,
    placeholderData: (previous) => previous,
    // A write does not renew the preview, since that would upload the whole file again.
    staleTime: 'static',
    gcTime: 0,
  })
  const run = useAdminMutation({
    send() {
      setProgress(undefined)
      return runImport(request, setProgress)
    },
    // An import that was held up by a new question needs a new preview.
    onSuccess: ({ dryRun }) => void (dryRun && preview.refetch()),
    // An import that broke off may have saved some rows.
    onError: () => reload(),
  })
  useLeaveWarning(run.isPending)
  return { preview, run, progress }
}
