import { searchColumns } from '@/lib/bookings/core/server/search-columns'
import { insertRows } from '@/lib/platform/db/insert-rows'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { type Details, lengthsBefore, writeDetails } from '@/lib/transfer/undo/server/completions'
import { type Entry, FIRST_VERSION, type Source } from '@/lib/transfer/undo/server/ledger'
import type { Run } from './batches'
import type { KnownClients } from './known-clients'
import {
  type ClientDraft,
  fillGaps,
  hashedSources,
  identityKeys,
  isReachable,
  PeopleIndex,
  withoutImported,
} from './understand/match-people'
import { digest } from './understand/digest'
import { type Context, remark } from './understand/row-reader'

export interface Placed {
  /** In a dry run, a new client has no id. */
  client: Details & { id?: number; locale: string }
  state: 'new' | 'completed' | 'known'
  /** For a new client, the row that brought her. */
  firstRow?: number
}

type Newcomer = Placed['client'] & Pick<Rows.Client, 'name' | 'createdAt'>

export function clientFor(known: KnownClients, draft: ClientDraft): Rows.Client | undefined {
  return known.byId.get(draft.namesakeId ?? 0) ?? known.certain(draft)
}

/** Gives each draft a client: a known one, whose gaps it fills, or a new one. Without `tx`, nothing is written. */
export async function placeClients(
  run: Run,
  context: Context,
  drafts: ClientDraft[],
  known: KnownClients,
  tx?: Transaction,
): Promise<Map<ClientDraft, Placed>> {
  const placed = new Map<ClientDraft, Placed>()
  const newcomers = new Map<Newcomer, Map<string, Source>>()
  const index = new PeopleIndex<Newcomer>()
  const firstRows = new Map<Newcomer, number>()
  const entries = new Map<string, Entry>()

  async function complete(client: Rows.Client, draft: ClientDraft): Promise<Placed['state']> {
    const recordId = client.id
    const sources = hashedSources(draft)
    const earlier = sources.flatMap((source) => known.importedAs(source, recordId))
    // Our own export of a visit has the details given for it, which her record has on purpose not taken.
    const addsNothing = run.kind === 'bookings' && context.table.isOwnExport && isReachable(client)
    const added = addsNothing ? {} : fillGaps(client, withoutImported(draft, earlier), context.table)
    for (const source of sources.filter((each) => !known.importedAs(each, recordId).includes(each.content)))
      entries.set(source.key + source.content, { ...source, recordId })
    if (draft.namesakeId && draft.report.outcome !== 'match') draft.report.reasons.push(remark('byName'))
    if (Object.keys(added).length === 0) return 'known'
    const version = tx && (await writeDetails(tx, client, added))
    // The row is noted here too, so that it stays known if an undo has to leave her as she is.
    entries.set(`${recordId} ${version}`, {
      ...sources[0],
      recordId,
      stamp: String(version),
      former: lengthsBefore(client, added),
    })
    Object.assign(client, added)
    run.tally.completed.add(recordId)
    return 'completed'
  }

  function welcome(draft: ClientDraft): Placed {
    const { name, phone, secondPhone, email, instagram, birthday, alert, isBlocked, notes } = draft
    const { locale = context.settings.locale, createdAt = context.now } = draft
    const earlier = index.find(draft)
    const client = earlier ?? {
      name,
      phone,
      secondPhone,
      email,
      instagram,
      birthday,
      alert,
      isBlocked,
      notes,
      locale,
      createdAt,
    }
    if (earlier) Object.assign(earlier, fillGaps(earlier, draft, context.table))
    else firstRows.set(client, draft.report.row)
    index.add(client, draft)
    const sources = newcomers.get(client) ?? new Map<string, Source>()
    for (const source of hashedSources(draft)) sources.set(source.key + source.content, source)
    newcomers.set(client, sources)
    // A dry run stores nobody, so it must remember whom its earlier batches would have added.
    const keys = tx || run.kind === 'clients' ? [] : identityKeys(draft).map((key) => digest(key))
    const isPlanned = keys.some((key) => run.plannedClients.has(key))
    for (const key of keys) run.plannedClients.add(key)
    return { client, state: earlier || isPlanned ? 'known' : 'new', firstRow: firstRows.get(client) }
  }

  for await (const draft of paced(drafts)) {
    const client = clientFor(known, draft)
    placed.set(draft, client ? { client, state: await complete(client, draft) } : welcome(draft))
  }
  if (!tx) return placed
  const ids = await insertRows(
    tx,
    'Client',
    [...newcomers.keys()].map((client) => ({ ...client, ...searchColumns(client) })),
  )
  const made = [...newcomers].flatMap(([client, sources], at) => {
    const recordId = (client.id = ids[at] ?? 0)
    return [...sources.values()].map((source, place) => ({
      ...source,
      recordId,
      stamp: place === 0 ? FIRST_VERSION : undefined,
    }))
  })
  await run.ledger.note(tx, 'client', [...made, ...entries.values()])
  return placed
}
