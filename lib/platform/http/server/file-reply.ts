import { describeFailure, log } from '@/lib/platform/runtime/log'

/** How long a download may stall before it is ended, so that it does not keep its database connection for ever. */
const STALLED_MS = 120_000

export interface Download {
  name: string
  type: string
  chunks: AsyncGenerator<Uint8Array>
}

function disposition(name: string): string {
  const ascii = name.replace(/[^\w.-]/g, '_')
  return `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURIComponent(name)}`
}

/** Streams a file. A failure before its first chunk is an ordinary error reply; a later one breaks the connection. */
export async function fileReply({ name, type, chunks }: Download, headers: Headers): Promise<Response> {
  const first = await chunks.next()
  let watchdog: NodeJS.Timeout | undefined

  async function release(): Promise<void> {
    clearTimeout(watchdog)
    await chunks.return(undefined)
  }

  function sendChunk(
    next: IteratorResult<Uint8Array>,
    stream: ReadableStreamDefaultController<Uint8Array>,
  ): void {
    if (next.done) return stream.close()
    stream.enqueue(next.value)
    watchdog = setTimeout(() => {
      stream.error(new Error('The download stalled.'))
      void release()
    }, STALLED_MS).unref()
  }

  const body = new ReadableStream<Uint8Array>({
    start: (stream) => sendChunk(first, stream),
    async pull(stream) {
      clearTimeout(watchdog)
      const next = await chunks.next().catch((error: unknown) => {
        log().error({ failure: describeFailure(error) }, 'download failed')
        // Throw a bare error, since Next prints it and the driver's may quote a guest's details.
        throw new Error('The download failed.')
      })
      sendChunk(next, stream)
    },
    cancel: release,
  })
  headers.set('Content-Type', type)
  headers.set('Content-Disposition', disposition(name))
  headers.set('X-Content-Type-Options', 'nosniff')
  return new Response(body, { headers })
}
