import { read } from '@/lib/platform/db/read'
import { addToGroup } from '@/lib/platform/lists/group-by'
import { inChunks, paced } from '@/lib/platform/runtime/in-chunks'
import type { ImportKind } from '../columns'
import type { Question } from '../schemas'
import { knownClients } from './known-clients'
import { type ClientDraft, contactKinds, waysToReach } from './understand/match-people'
import { type Context, remark } from './understand/row-reader'
import { NamesakeSettler } from './understand/settle-namesakes'

/** The most people of one name who are compared, or a file of one name would take quadratic time. */
const MAX_NAMESAKES = 50

interface Outline {
  foldedName: string
  contactKinds: number
}

export interface Namesakes {
  questions: Question[]
  /** The rows that are taken for another row's person, and those other rows. */
  joinedRows: Set<number>
  /** Gives a draft the client, or the other row's contact details, that her name was settled on. */
  apply(draft: ClientDraft): ClientDraft
}

/** Whether, in a set of `contactKinds` with a bit for each, two have no kind in common. */
function leavesDoubt(set: number): boolean {
  const kinds = [0, 1, 2, 3, 4, 5, 6, 7].filter((each) => set & (1 << each))
  return kinds.some((one) => kinds.some((other) => (one & other) === 0))
}

/** The file's names under which contact details alone cannot tell whether two rows or records mean one person. */
async function doubtfulNames(outlines: Outline[]): Promise<Set<string>> {
  const sets = new Map<string, number>()
  const add = (name: string, kinds: number): void => void sets.set(name, (sets.get(name) ?? 0) | (1 << kinds))
  for await (const chunk of inChunks(outlines, 5000))
    for (const outline of chunk) if (outline.foldedName) add(outline.foldedName, outline.contactKinds)
  const select = { foldedName: true, phone: true, secondPhone: true, email: true, instagram: true }
  for await (const chunk of inChunks([...sets.keys()]))
    for (const client of await read.client.findMany({ where: { foldedName: { in: chunk } }, select }))
      add(client.foldedName, contactKinds(client))
  const names = new Set<string>()
  for await (const [name, set] of paced(sets)) if (leavesDoubt(set)) names.add(name)
  return names
}

/** Settles, before anything is written, who is meant by the rows that only a name ties to someone. */
export async function settleNamesakes<Item extends Outline>(
  kind: ImportKind,
  context: Context,
  outlines: Item[],
  draftOf: (outline: Item) => ClientDraft,
): Promise<Namesakes> {
  const names = await doubtfulNames(outlines)
  const byName = new Map<string, Item[]>()
  for await (const chunk of inChunks(outlines, 5000))
    for (const outline of chunk.filter(({ foldedName }) => names.has(foldedName)))
      addToGroup(byName, outline.foldedName, outline)

  const settler = new NamesakeSettler(kind, context)
  for await (const groups of inChunks([...byName.values()], 100)) {
    const people: ClientDraft[][] = []
    for (const group of groups) {
      const firstBare = group.find((outline) => outline.contactKinds === 0)
      const drafts = new Map<string, ClientDraft>()
      for await (const outline of paced(group)) {
        if (drafts.size === MAX_NAMESAKES) break
        // A diary's rows with nothing but this name are one person's.
        if (kind === 'bookings' && outline.contactKinds === 0 && outline !== firstBare) continue
        const draft = draftOf(outline)
        const key = [draft.sources[0].key, ...waysToReach(draft)].join()
        if (!drafts.has(key)) drafts.set(key, draft)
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
