import type { ClientConfig } from 'pg'

/** Prisma's queries name this schema, so raw SQL and migrations must use it too, whatever the role's search path. */
export const SCHEMA = 'public'

/** Parameters that the driver would put in the place of Almas's own settings. */
const REPLACING = ['options', 'lock_timeout', 'idle_in_transaction_session_timeout', 'query_timeout']
/** Parameters by which psql chooses a database, and which the driver passes over. */
const UNKNOWN_TO_DRIVER = ['dbname', 'hostaddr', 'service']
/** The driver takes these as `verify-full` with a long warning, and its next version will stop checking certificates. */
const CHECKED_MODES = ['allow', 'prefer', 'require', 'verify-ca']

function parametersOf(url: string): URLSearchParams {
  return new URLSearchParams(/\?([^#]*)/.exec(url)?.[1])
}

/** Edits the query as text, since the driver reads an address with a bare `%` or space in a way of its own. */
function withQuery(url: string, removed: string[], added: string[]): string {
  const [, start, query = ''] = /^([^?#]*)\??([^#]*)/.exec(url) ?? []
  const kept = query.split('&').filter((pair) => pair && !removed.includes(pair.split('=')[0] ?? ''))
  return `${start}?${[...kept, ...added].join('&')}`
}

function withTlsMode(url: string): string {
  const parameters = parametersOf(url)
  const isSocket = parameters.get('host')?.startsWith('/') ?? /^\w+:\/\/([^/]*@)?%2f/i.test(url)
  // PostgreSQL offers no TLS on a socket, so psql passes over these parameters there.
  if (isSocket) return withQuery(url, ['sslmode', 'sslrootcert', 'sslcert', 'sslkey'], ['sslmode=disable'])
  if (parameters.get('sslrootcert') === 'system')
    return withQuery(url, ['sslmode', 'sslrootcert'], ['sslmode=verify-full'])
  const isChecked =
    CHECKED_MODES.includes(parameters.get('sslmode') ?? '') && parameters.get('uselibpqcompat') !== 'true'
  return isChecked ? withQuery(url, ['sslmode'], ['sslmode=verify-full']) : url
}

/** The driver's settings for DATABASE_URL. Almas's session settings follow the address's `options`, and so win. */
export function connectionConfig(url: string, settings: Record<string, string> = {}): ClientConfig {
  const own = Object.entries({ TimeZone: 'UTC', search_path: SCHEMA, ...settings })
  return {
    connectionString: withQuery(withTlsMode(url), REPLACING, []),
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    options: [parametersOf(url).get('options') ?? '', ...own.map(([name, value]) => `-c ${name}=${value}`)]
      .join(' ')
      .trim(),
  }
}

/** Says what to do about a parameter that asks for another place than the one where Almas keeps the salon. */
export function unheededParameter(url: string): string | null {
  const parameters = parametersOf(url)
  const searchPath = /search_path=((?:\\.|\S)+)/i.exec(parameters.get('options') ?? '')?.[1] ?? SCHEMA
  const schemaAdvice = `since Almas uses only the schema "${SCHEMA}"; remove it, and give each salon a database of its own`
  if ((parameters.get('schema') || SCHEMA) !== SCHEMA)
    return `"schema" in DATABASE_URL is not supported, ${schemaAdvice}.`
  if (!searchPath.split(/\W+/).includes(SCHEMA))
    return `"search_path" in DATABASE_URL is not supported, ${schemaAdvice}.`
  const name = UNKNOWN_TO_DRIVER.find((each) => parameters.has(each))
  return name
    ? `"${name}" in DATABASE_URL is not supported; remove it, and write the address as postgresql://user:password@host/database.`
    : null
}
