import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { ErrorBody } from '@/lib/platform/http/errors'
import { errorReply } from '@/lib/platform/http/server/error-reply'
import type { Locale } from '@/lib/platform/i18n/locales'
import { MAX_LISTED_ROWS } from '../limits'
import type { ImportEvent, ImportRequest } from '../schemas'
import { importFile, type ImportJob } from './import-file'

export const IMPORT_EVENTS_TYPE = 'application/x-ndjson'

export async function uploadedJob(
  { kind, file, choices }: ImportRequest,
  locale: Locale,
): Promise<ImportJob> {
  return { kind, choices, locale, bytes: Buffer.from(await file.arrayBuffer()), listedRows: MAX_LISTED_ROWS }
}

/**
 * Answers with a line of JSON for each batch and a last one with the report, so that progress needs no stored
 * job and no second request. Until the first batch, a refusal is an ordinary error reply. The import goes on
 * if the caller goes away.
 */
export function streamImport(job: ImportJob, actor: Actor): Promise<Response> {
  return new Promise((resolve, reject) => {
    let lines: ReadableStreamDefaultController<Uint8Array> | undefined
    let hasBegun = false
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => void (lines = controller),
      cancel: () => (lines = undefined),
    })
    // Neither compression nor a proxy may hold the lines back.
    const headers = {
      'Content-Type': IMPORT_EVENTS_TYPE,
      'Cache-Control': 'no-store, no-transform',
      'X-Accel-Buffering': 'no',
    }

    function send(event: ImportEvent): void {
      if (!hasBegun) resolve(new Response(body, { headers }))
      hasBegun = true
      lines?.enqueue(Buffer.from(`${JSON.stringify(event)}\n`))
    }

    async function fail(error: Error): Promise<void> {
      if (!hasBegun) return reject(error)
      const { message } = (await (await errorReply(error, job.locale ?? 'en')).json()) as ErrorBody
      send({ failure: message })
    }

    void importFile({ ...job, onProgress: (progress) => send({ progress }) }, actor)
      .then((report) => send({ report }), fail)
      .finally(() => lines?.close())
  })
}
