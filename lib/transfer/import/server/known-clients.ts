import type { Prisma, Reader, Rows } from '@/lib/platform/db/types'
import { distinct } from '@/lib/platform/lists/distinct'
import { groupBy } from '@/lib/platform/lists/group-by'
import { recogniseRows, type Source } from '@/lib/transfer/undo/server/ledger'
import { type ClientDraft, PeopleIndex } from './understand/match-people'

export interface KnownClients {
  /** The client who has a draft's name and one of its contact details, or to whom an earlier import led its row. */
  certain(draft: ClientDraft): Rows.Client | undefined
  byId: Map<number, Rows.Client>
  /** The clients by folded name. It is complete only if `withNamesakes` was asked for. */
  namesakes: Map<string, Rows.Client[]>
  /** The contents with which a row's key has led to this client before. */
  importedAs(source: Source, clientId: number): (string | null)[]
}

/** The clients whom a batch of people may be, in a few indexed reads. */
export async function knownClients(
  db: Reader,
  people: ClientDraft[],
  { withNamesakes = false } = {},
): Promise<KnownClients> {
  const numbers = { in: distinct(people.flatMap(({ phone, secondPhone }) => [phone, secondPhone])) }
  const addresses = { in: distinct(people.map(({ email }) => email)) }
  const handles = { in: distinct(people.map(({ instagram }) => instagram)) }
  const names = { in: distinct(people.map(({ foldedName }) => foldedName)) }
  const merged = new Set<number>()
  for (const where of [
    { foldedName: names },
    { phone: numbers },
    { email: addresses },
    { instagram: handles },
  ].filter(hasValues))
    for (const { clientId } of await db.clientAlias.findMany({ where, select: { clientId: true } }))
      merged.add(clientId)
  const aliases = groupBy(
    await db.clientAlias.findMany({ where: { clientId: { in: [...merged] } } }),
    (alias) => [alias.clientId],
  )
  const earlier = await recogniseRows(
    db,
    people.flatMap(({ sources }) => sources.map(({ key }) => key)),
  )
  const ids = [
    ...merged,
    ...people.map(({ namesakeId }) => namesakeId ?? null),
    ...[...earlier.values()].flat().map(({ recordId }) => recordId),
  ]

  const lookups = [
    { phone: numbers },
    { secondPhone: numbers },
    { email: addresses },
    { instagram: handles },
    { id: { in: distinct(ids) } },
    ...(withNamesakes ? [{ foldedName: names }] : []),
  ] satisfies Prisma.ClientWhereInput[]
  const byId = new Map<number, Rows.Client>()
  for (const where of lookups.filter(hasValues))
    for (const client of await db.client.findMany({ where: { ...where, erasedAt: null } }))
      byId.set(client.id, client)

  const clients = [...byId.values()].sort((a, b) => a.id - b.id)
  const recordsOf = (client: Rows.Client): (Rows.Client | Rows.ClientAlias)[] => [
    client,
    ...(aliases.get(client.id) ?? []),
  ]
  const index = new PeopleIndex<Rows.Client>()
  for (const client of clients) index.addClient(client, recordsOf(client))
  return {
    byId,
    namesakes: groupBy(clients, (client) => recordsOf(client).map(({ foldedName }) => foldedName)),
    certain: (draft) =>
      index.find(draft) ??
      draft.sources
        .flatMap(({ key }) => earlier.get(key) ?? [])
        .flatMap(({ recordId }) => byId.get(recordId) ?? [])[0],
    importedAs: ({ key }, clientId) =>
      (earlier.get(key) ?? []).filter(({ recordId }) => recordId === clientId).map(({ content }) => content),
  }
}

function hasValues(where: Record<string, { in: unknown[] } | undefined>): boolean {
  return Object.values(where).some((values) => values?.in.length)
}
