import { inPages } from '@/lib/platform/db/in-pages'
import { read } from '@/lib/platform/db/read'
import { inChunks, paced } from '@/lib/platform/runtime/in-chunks'
import type { ImportKind } from '../columns'
import type { Question } from '../schemas'
import { knownClients } from './known-clients'
import type { ClientDraft } from './understand/match-people'
import { type Context, remark } from './understand/row-reader'
import { NamesakeSettler } from './understand/settle-namesakes'

/** The most people of one name who are compared, or a file of one name would take quadratic time. */
const MAX_NAMESAKES = 50

interface Outline {
  foldedName: string
  isReachable: boolean
}

export interface Namesakes {
  questions: Question[]
  /** The rows that are taken for another row's person, and those other rows. */
  joinedRows: Set<number>
  /** Gives a draft the client, or the other row's contact details, that her name was settled on. */
  apply(draft: ClientDraft): ClientDraft
}

/** The names under which a client or a row has no contact details. Only those leave a doubt who is meant. */
async function bareNames(outlines: Outline[]): Promise<Set<string>> {
  const names = new Set<string>()
  for await (const chunk of inChunks(outlines, 5000))
    for (const { foldedName, isReachable } of chunk) if (!isReachable) names.add(foldedName)
  const bare = { phone: null, secondPhone: null, email: null, instagram: null, erasedAt: null }
  const select = { id: true, foldedName: true }
  for await (const clients of inPages(2000, (page) =>
    read.client.findMany({ ...page, where: { ...page.where, ...bare }, select }),
  ))
    for (const { foldedName } of clients) names.add(foldedName)
  names.delete('')
  return names
}

/** Settles, before anything is written, who is meant by the rows that only a name ties to someone. */
export async function settleNamesakes<Item extends Outline>(
  kind: ImportKind,
  context: Context,
  outlines: Item[],
  draftOf: (outline: Item) => ClientDraft,
): Promise<Namesakes> {
  const names = await bareNames(outlines)
  const byName = new Map<string, Item[]>()
  for await (const chunk of inChunks(outlines, 5000))
    for (const outline of chunk.filter(({ foldedName }) => names.has(foldedName)))
      if (!byName.get(outline.foldedName)?.push(outline)) byName.set(outline.foldedName, [outline])

  const settler = new NamesakeSettler(kind, context)
  for await (const groups of inChunks([...byName.values()], 100)) {
    const people: ClientDraft[][] = []
    for (const group of groups) {
      const firstBare = group.find(({ isReachable }) => !isReachable)
      const drafts = new Map<string, ClientDraft>()
      for await (const outline of paced(group)) {
        if (drafts.size === MAX_NAMESAKES) break
        if (kind !== 'clients' && !outline.isReachable && outline !== firstBare) continue
        const draft = draftOf(outline)
        if (!drafts.has(draft.sources[0].key)) drafts.set(draft.sources[0].key, draft)
      }
      people.push([...drafts.values()])
    }
    const known = await knownClients(read, people.flat(), { withNamesakes: true })
    for await (const drafts of paced(people))
      settler.settle(
        drafts,
        (known.namesakes.get(drafts[0]?.foldedName ?? '') ?? []).slice(0, MAX_NAMESAKES),
        known.certain,
      )
  }

  function apply(draft: ClientDraft): ClientDraft {
    const { change, isDoubtful } = settler.verdicts.get(draft.sources[0].key) ?? {}
    if (isDoubtful) draft.report.warnings.push(remark('severalClients'))
    return { ...draft, ...change?.(draft) }
  }
  return { questions: settler.questions, joinedRows: settler.joinedRows, apply }
}
