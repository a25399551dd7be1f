import type { IncomingMessage, OutgoingHttpHeaders, RequestListener, ServerResponse } from 'node:http'
import { promisify } from 'node:util'
import { gunzipSync, gzip } from 'node:zlib'
import { isLocale } from '@/lib/platform/i18n/locales'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { currentRevision } from '@/lib/salon/settings/server/load-salon'
import { acceptsEncoding } from './accepts'
import { nonceOf } from './security-headers'

const KEPT_HEADERS = ['content-type', 'cache-control', 'vary', 'link']

interface KeptPage {
  /** What the cached page depends on: the salon's revision, and the minute for "open now". */
  basis: string
  nonce: string
  headers: OutgoingHttpHeaders
  html: string
}

function isHomePage({ method, url = '', headers }: IncomingMessage): boolean {
  return method === 'GET' && isLocale(url.slice(1)) && !headers.rsc
}

/** Calls back with the page that Next has sent, unless it failed or broke off. */
function captureHtml(response: ServerResponse, keep: (html: string) => void): void {
  const chunks: Buffer[] = []
  for (const method of ['write', 'end'] as const) {
    const send = response[method].bind(response) as (...args: unknown[]) => never
    response[method] = (...args: unknown[]) => {
      const [chunk] = args
      if (typeof chunk === 'string' || chunk instanceof Uint8Array) chunks.push(Buffer.from(chunk))
      return send(...args)
    }
  }
  response.once('finish', () => {
    const encoding = response.getHeader('content-encoding')
    if (response.statusCode !== 200 || (encoding && encoding !== 'gzip')) return
    const bytes = Buffer.concat(chunks)
    const html = (encoding ? gunzipSync(bytes) : bytes).toString()
    if (html.endsWith('</html>')) keep(html)
  })
}

async function resend(page: KeptPage, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const renew = (text: string): string => text.replaceAll(page.nonce, nonceOf(request))
  for (const name of KEPT_HEADERS.filter((each) => page.headers[each]))
    response.setHeader(name, renew(String(page.headers[name])))
  if (!acceptsEncoding(request, 'gzip')) return void response.end(renew(page.html))
  response.setHeader('Content-Encoding', 'gzip').end(await promisify(gzip)(renew(page.html)))
}

/** Renders each language's home page once a minute and after each edit, so a rush of visitors does not delay bookings. */
export function withHomePageCache(next: RequestListener): RequestListener {
  const pages = new Map<string | undefined, KeptPage>()

  return async (request, response) => {
    // If the database fails, skip the cache and let Next show its error page.
    const revision = isHomePage(request) && (await currentRevision().catch(() => undefined))
    if (!revision) return next(request, response)
    const { url } = request
    const basis = `${revision} ${Math.floor(Date.now() / MINUTE_MS)}`
    const page = pages.get(url)
    if (page?.basis === basis) return resend(page, request, response)

    const nonce = nonceOf(request)
    captureHtml(response, (html) => pages.set(url, { basis, nonce, html, headers: response.getHeaders() }))
    return next(request, response)
  }
}
