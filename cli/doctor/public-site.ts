import { environment } from '@/lib/platform/runtime/environment'
import { errorCode } from '@/lib/platform/runtime/operator-error'
import { PROXIES_HEADER } from '../server/client-address'
import { type Check, failure, type Finding, ok, warning } from './finding'

const PATIENCE_MS = 10_000
const NOT_RUNNING = 'start Almas, or check the proxy and the DNS entry'

const FAULT_ADVICE: Record<string, string> = {
  fileGone: 'its database file was deleted or replaced; stop it, restore the newest backup, and start it',
  damaged: 'its database is damaged; stop it, restore a backup, and start it',
  notWritable: 'its database takes no writes; free some space on that disk',
  unreachable: 'its database does not answer; see that it runs and that nothing keeps it locked',
}

function checkProxies(passed: number, isEncrypted: boolean): Finding {
  const trusted = environment().TRUSTED_PROXIES
  // Almas speaks no TLS, so there is a proxy.
  if (passed === 0 && isEncrypted)
    return failure(
      'The proxy does not append to X-Forwarded-For, so visitors are not told apart; make it do so.',
    )
  if (passed === trusted) return ok(`TRUSTED_PROXIES is ${trusted}, as many as the request passed.`)
  const harm = trusted < passed ? 'all visitors share one rate limit' : 'visitors can dodge the rate limits'
  return failure(
    `TRUSTED_PROXIES is ${trusted}, but the request passed ${passed}, so ${harm}; set it to ${passed}.`,
  )
}

async function readReply(url: string, reply: Response, ifDown: string): Promise<Finding[]> {
  const { status, headers } = reply
  const body = (await reply.json().catch(() => null)) as { status?: unknown; fault?: unknown } | null
  const passed = headers.get(PROXIES_HEADER)
  const proxies = passed ? [checkProxies(Number(passed), url.startsWith('https:'))] : []
  const advice = FAULT_ADVICE[String(body?.fault)]
  if (body?.status === 'ok') return [ok(`Almas answers at ${url}, and guests can book.`), ...proxies]
  if (advice) return [failure(`Almas answers at ${url}, but ${advice}.`), ...proxies]
  if (passed) return [failure(`Almas answers at ${url} with ${status}; its log says why.`), ...proxies]
  if (headers.has('location'))
    return [
      failure(`${url} redirects to ${headers.get('location')}; set PUBLIC_URL to the site's final address.`),
    ]
  if (status >= 500) return [warning(`${url} answers with ${status}; ${ifDown}.`)]
  return [
    failure(`Something other than Almas answers at ${url} (${status}); correct PUBLIC_URL or the proxy.`),
  ]
}

async function visit(url: string, ifDown: string): Promise<Finding[]> {
  try {
    // A redirect is not followed, since the operator has named only this address.
    const reply = await fetch(`${url}/api/health`, {
      redirect: 'manual',
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
    return await readReply(url, reply, ifDown)
  } catch (error) {
    const reason = errorCode((error as Error).cause) ?? (error as Error).message
    return /CERT|SSL|TLS|SIGNATURE/.test(reason)
      ? [
          failure(
            `No secure connection to ${url} could be made (${reason}); renew or correct its certificate.`,
          ),
        ]
      : [warning(`${url} does not answer here (${reason}), so the proxies were not counted; ${ifDown}.`)]
  }
}

export const check: Check = async (_now, first) => {
  const url = environment().PUBLIC_URL
  if (!url) return [warning("PUBLIC_URL is unset, so links lead to localhost; set it to the site's address.")]
  const plain = warning(
    `${url} is not encrypted; put a proxy with TLS in front, and use https in PUBLIC_URL.`,
  )
  return [...(url.startsWith('https:') ? [] : [plain]), ...(await visit(url, first ?? NOT_RUNNING))]
}
