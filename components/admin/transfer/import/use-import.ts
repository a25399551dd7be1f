import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query'
import { useLocale } from 'next-intl'
import { useState } from 'react'
import { useLeaveWarning } from '@/components/admin/kit/use-leave-warning'
import { MAX_FILE_BYTES } from '@/lib/transfer/import/limits'
import type { ImportReport, ImportRequest, Progress } from '@/lib/transfer/import/schemas'
import { previewImport, runImport } from './client'

const PREVIEW_KEY = 'import-preview'

interface ImportState {
  preview: UseQueryResult<ImportReport>
  run: UseMutationResult<ImportReport, Error, void>
  progress?: Progress
}

/** The server keeps no file, so each answer sends it again. The last preview stays in view meanwhile. */
export function useImport(request: ImportRequest): ImportState {
  const locale = useLocale()
  const cache = useQueryClient()
  const [progress, setProgress] = useState<Progress>()
  const { file, kind, choices } = request

  const run = useMutation({
    mutationFn: () => runImport(request, setProgress),
    onMutate: () => setProgress(undefined),
    // An import may touch any list. One that was held up by a new question needs a new preview, too.
    onSettled: (report) =>
      void cache.invalidateQueries({
        predicate: ({ queryKey }) => queryKey[0] !== PREVIEW_KEY || report?.dryRun === true,
      }),
  })
  const preview = useQuery({
    queryKey: [PREVIEW_KEY, { kind, choices, locale, file: [file.name, file.size, file.lastModified] }],
    queryFn: () => previewImport(request),
    enabled: file.size <= MAX_FILE_BYTES,
    placeholderData: (previous) => previous,
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  })
  useLeaveWarning(run.isPending)
  return { preview, run, progress }
}
