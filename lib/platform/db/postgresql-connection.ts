import type { Socket } from 'node:net'
import { Client, type ClientBase } from 'pg'
import { log } from '@/lib/platform/runtime/log'
import { errorCode, OperatorError } from '@/lib/platform/runtime/operator-error'
import { connectionConfig } from './postgresql-url'

/** How long a query may go without a byte of its answer before the server is asked about it. */
const SILENCE_MS = 3000

const OWN_SESSION =
  'FROM pg_stat_activity WHERE pid = $1 AND usename = session_user AND datname = current_database()'
const IS_WORKING = `SELECT 1 ${OWN_SESSION} AND wait_event_type IS DISTINCT FROM 'Client'`
const END_SESSION = `SELECT pg_terminate_backend(pid) ${OWN_SESSION}`

/** What to do about a refused connection, by the driver's words. The first match counts. */
const ADVICE: [RegExp, string][] = [
  [/does not support SSL/, 'switch TLS on there, or set sslmode=disable in DATABASE_URL'],
  [/altnames/, 'use the host name of its certificate in DATABASE_URL, or set sslmode=no-verify'],
  [
    /certificate/,
    "add sslrootcert=FILE with its authority's certificate to DATABASE_URL, or set sslmode=no-verify",
  ],
  [/no encryption|SSL off/, 'allow this host there, or add sslmode=verify-full to DATABASE_URL'],
  [/password|authentication/, 'correct the user and the password in DATABASE_URL'],
]

function newClient(url: string, queryLimitMs?: number): Client {
  const client = new Client({ ...connectionConfig(url), query_timeout: queryLimitMs })
  // An `error` event without a listener would end the process. The next query reports the lost connection.
  return client.on('error', () => {})
}

/**
 * Asks on a new connection whether a silent session is lost or only slow. A lost one is ended on the server
 * too, where it may hold the write lock.
 */
async function isLost(url: string, pid: number | undefined, isSilent: () => boolean): Promise<boolean> {
  let witness: Client | undefined
  try {
    witness = newClient(url, SILENCE_MS)
    await witness.connect()
    if ((await witness.query(IS_WORKING, [pid])).rowCount || !isSilent()) return false
    await witness.query(END_SESSION, [pid])
    return true
  } catch {
    return isSilent()
  } finally {
    void witness?.end()
  }
}

/**
 * Closes a connection that a firewall or a failover has cut without a word, so that its query fails and the
 * pool opens another. A plain time limit would also end a long migration, and leave the write lock taken.
 */
export async function closeWhenHung(connected: ClientBase, url: string): Promise<void> {
  const client = connected as Client & { readyForQuery: boolean }
  const socket = client.connection.stream as Socket
  const session: { pid?: number } = {}
  async function examine(): Promise<void> {
    // The goodbye of a closing connection may hang too.
    if (socket.writableEnded) return void socket.destroy()
    const { bytesRead } = socket
    const isSilent = (): boolean => !client.readyForQuery && socket.bytesRead === bytesRead
    if (!isSilent()) return
    if (!(await isLost(url, session.pid, isSilent))) return void socket.setTimeout(SILENCE_MS)
    log().warn('hung database connection closed')
    socket.destroy()
  }
  socket.setTimeout(SILENCE_MS).on('timeout', () => void examine())
  // The number in the greeting will not do, because a provider's proxy makes up its own.
  session.pid = (await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid
}

/** Names a connection's database without its password. */
export function placeOf({ host, port, database }: Client): string {
  return `${host}:${port}/${database}`
}

/** Opens a connection outside the pools, or says what the operator can do. */
export async function connect(url: string): Promise<Client> {
  let client: Client | undefined
  try {
    client = newClient(url)
    await client.connect()
    await closeWhenHung(client, url)
    return client
  } catch (error) {
    const reason = (error as Error).message || String(errorCode(error))
    if (!client) throw new OperatorError(`Cannot use DATABASE_URL (${reason}); correct it.`)
    void client.end()
    const advice = ADVICE.find(([words]) => words.test(reason))?.[1] ?? 'start it or correct DATABASE_URL'
    throw new OperatorError(`Cannot reach the database ${placeOf(client)} (${reason}); ${advice}.`)
  }
}
