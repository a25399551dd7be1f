import { type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query'
import { useLocale } from 'next-intl'
import { useState } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useReload } from '@/components/admin/kit/data/use-admin-query'
import { useLeaveWarning } from '@/components/admin/kit/use-leave-warning'
import { adminRequest } from '@/lib/api/admin-client'
import { ApiError } from '@/lib/platform/http/api-error'
import { LONGEST_RUN_MS, MAX_FILE_BYTES } from '@/lib/transfer/import/limits'
import type { ImportEvent, ImportReport, ImportRequest, Progress } from '@/lib/transfer/import/schemas'

function formOf({ kind, file, choices = {} }: ImportRequest): FormData {
  const form = new FormData()
  form.set('kind', kind)
  form.set('choices', JSON.stringify(choices))
  form.set('file', file)
  return form
}

function previewImport(request: ImportRequest): Promise<ImportReport> {
  return adminRequest('POST /admin/imports/preview', { body: formOf(request), timeoutMs: LONGEST_RUN_MS })
}

/** Passes on each line of progress as it arrives, and gives the last line. */
async function followLines(response: Response, onProgress: (progress: Progress) => void): Promise<string> {
  if (!response.ok || !response.body) return response.text()
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
  let [rest, last] = ['', '']
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split('\n')
    rest = lines.pop() ?? ''
    last = lines.at(-1) ?? last
    const event = lines.length > 0 && (JSON.parse(last) as ImportEvent)
    if (event && 'progress' in event) onProgress(event.progress)
  }
  return last
}

async function runImport(
  request: ImportRequest,
  onProgress: (progress: Progress) => void,
): Promise<ImportReport> {
  const reply: unknown = await adminRequest('POST /admin/imports', {
    body: formOf(request),
    timeoutMs: LONGEST_RUN_MS,
    // An import goes on without its caller, and a second beside it would report half of its rows as known.
    retries: 0,
    readText: (response) => followLines(response, onProgress),
  })
  // The route streams its reply, so it declares no type for it.
  const last = reply as ImportEvent
  if ('report' in last) return last.report
  throw new ApiError(
    'The import broke off.',
    0,
    '/api/admin/imports',
    'failure' in last ? { message: last.failure } : undefined,
  )
}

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
