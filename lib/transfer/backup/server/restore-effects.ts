import type { Cell, Table, TableReader } from '@/lib/platform/db/types'
import { environment } from '@/lib/platform/runtime/environment'

/** The secrets outlast a restore, because they sign the links that guests already hold. */
export const SECRETS: Table = {
  name: 'Secret',
  columns: ['name', 'value'].map((name) => ({ name, kind: 'plain' })),
  lastId: 0,
}

/** The instant tells apart two salons' bookings of the same number. */
const BOOKINGS: Table = {
  name: 'Booking',
  columns: [
    { name: 'id', kind: 'plain' },
    { name: 'createdAt', kind: 'instant' },
  ],
  lastId: 0,
}

/** What the database holds that a restore is about to replace. */
export interface Present {
  secrets: Cell[][]
  /** How many of its bookings the backup lacks and has. Null if they cannot be read. */
  bookings: { dropped: number; shared: number } | null
}

export const NOTHING_PRESENT: Present = { secrets: [], bookings: null }

export interface Effects {
  /** The bookings that the backup lacks. Null if the database is lost, or too damaged to count them. */
  droppedBookings: number | null
  /** What becomes of the links that guests hold. With `variable`, only the operator can know. */
  links: 'kept' | 'ended' | 'variable'
}

export async function readSecrets(database: TableReader): Promise<Cell[][]> {
  const secrets: Cell[][] = []
  for await (const rows of database.rows(SECRETS)) secrets.push(...rows)
  return secrets
}

export async function compareBookings(
  backup: TableReader,
  database: TableReader,
): Promise<Present['bookings']> {
  const saved = new Map<Cell | undefined, number>()
  for await (const rows of backup.rows(BOOKINGS))
    for (const [id, createdAt] of rows) saved.set(id, Date.parse(String(createdAt)))
  const counts = { dropped: 0, shared: 0 }
  for await (const rows of database.rows(BOOKINGS))
    for (const [id, createdAt] of rows)
      counts[saved.get(id) === Date.parse(String(createdAt)) ? 'shared' : 'dropped']++
  return counts
}

async function fateOfLinks(backup: TableReader, { secrets, bookings }: Present): Promise<Effects['links']> {
  const linkSecret = (rows: Cell[][]): Cell | undefined => rows.find(([name]) => name === 'auth')?.[1]
  const given = environment().NEXTAUTH_SECRET
  const brought = linkSecret(await readSecrets(backup))
  if (brought) return !given || given === brought ? 'kept' : 'ended'
  if (given) return 'variable'
  // A database that has none of the backup's bookings is another salon's, and so is its secret.
  const hasBookings = (await backup.query('SELECT 1 FROM "Booking" LIMIT 1')).length > 0
  return linkSecret(secrets) && !(hasBookings && bookings?.shared === 0) ? 'kept' : 'ended'
}

export async function effectsOf(backup: TableReader, present: Present): Promise<Effects> {
  return { droppedBookings: present.bookings?.dropped ?? null, links: await fateOfLinks(backup, present) }
}
