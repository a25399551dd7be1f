import { isDeepStrictEqual } from 'node:util'
import type { Prisma, Transaction } from '@/lib/platform/db/types'
import type { ChangeAction, ChangedEntity } from '../kinds'

/** Who acts, and when. A route's context is one; the user is null for a guest and the command line. */
export interface Actor {
  user: { id: number; username: string } | null
  now: Date
}

interface Change {
  entity: ChangedEntity
  entityId?: number
  /** What the record is called. Never a client's name: the log outlives her data. */
  label?: string
  action: ChangeAction
  /** Only the fields that differ are stored. */
  before?: object
  after?: object
  /** Fields that changed but whose values must not be kept, such as a password. Both are stored as null. */
  undisclosed?: string[]
}

function differences(
  before: object = {},
  after: object = {},
): Record<string, { from: unknown; to: unknown }> {
  const [old, current] = [new Map(Object.entries(before)), new Map(Object.entries(after))]
  const pairs = [...new Set([...old.keys(), ...current.keys()])].map(
    (field) => [field, { from: old.get(field) ?? null, to: current.get(field) ?? null }] as const,
  )
  return Object.fromEntries(pairs.filter(([, { from, to }]) => !isDeepStrictEqual(from, to)))
}

/** Call in the transaction that makes the change. An update that changed nothing leaves no entry. */
export async function recordChange(tx: Transaction, { user, now }: Actor, change: Change): Promise<void> {
  const { before, after, undisclosed = [], ...subject } = change
  const blanks = Object.fromEntries(undisclosed.map((field) => [field, { from: null, to: null }]))
  const fields = { ...differences(before, after), ...blanks } as Prisma.InputJsonObject
  if (change.action === 'updated' && Object.keys(fields).length === 0) return
  await tx.change.create({
    data: { ...subject, fields, at: now, userId: user?.id, username: user?.username },
  })
}
