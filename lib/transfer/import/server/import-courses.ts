import { joinCoursesInBulk } from '@/lib/bookings/core/server/commit/follow-courses'
import { recalculateCourse } from '@/lib/bookings/core/server/commit/recalculate-course'
import { upcoming } from '@/lib/bookings/core/server/upcoming'
import { BILLINGS, hasAllOf, servicesOf, servicesOutside, storedPlaces } from '@/lib/bookings/courses/places'
import { termColumns } from '@/lib/bookings/courses/server/agreed-terms'
import type { Reader, Transaction } from '@/lib/platform/db/types'
import { appendEvent } from '@/lib/platform/events/server/append-event'
import { phrase } from '@/lib/platform/i18n/phrase'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { fold } from '@/lib/platform/text/fold'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { type Recognised, recogniseRows } from '@/lib/transfer/undo/server/ledger'
import { readCourses } from '@/lib/transfer/undo/server/removals'
import type { Question } from '../schemas'
import { inBatches, type Run } from './batches'
import { knownClients } from './known-clients'
import { settleNamesakes } from './namesakes'
import { clientFor, placeClients } from './place-clients'
import { type PackedLine, unpack } from './read/grid'
import { type CourseDraft, courseReader } from './understand/course-rows'
import { digest } from './understand/digest'
import { contactKinds } from './understand/match-people'
import { type Context, remark } from './understand/row-reader'
import { cellAt } from './understand/table'

/** Each course takes several queries, so its batches are small. */
const BATCH_SIZE = 10

type Draft = Required<CourseDraft>

const keyOf = ({ client, written }: CourseDraft): string =>
  digest('course', client.sources[0].key, fold(written))
const subjectKey = (serviceIds: number[]): string => serviceIds.toSorted((a, b) => a - b).join()

/** Whether a course is paid for decides what is charged at each visit, so it is never guessed. */
function billingQuestion({ choices }: Context): Question {
  const options = BILLINGS.map((value) => ({ value, label: phrase(`courses.billings.${value}`) }))
  return { topic: 'billing', message: phrase('import.questions.billing'), options, answer: choices.billing }
}

/** Stores a course. Her visits ahead that are in no course join it, as they would had it been there first. */
async function storeCourse(tx: Transaction, run: Run, draft: Draft, clientId: number): Promise<void> {
  const { now } = run.actor
  const {
    name: serviceName,
    serviceIds: [serviceId = 0, ...extraServiceIds],
    terms,
  } = draft.course
  const { id } = await tx.course.create({
    data: { ...termColumns(terms), serviceId, extraServiceIds, serviceName, clientId, createdAt: now },
  })
  await recalculateCourse(tx, id, now)
  const hers = await tx.booking.findMany({
    where: { clientId, ...upcoming(now) },
    include: { lines: true },
  })
  const ahead = hers.filter((booking) =>
    hasAllOf({ serviceId, extraServiceIds }, servicesOutside(storedPlaces(booking), booking.lines)),
  )
  await joinCoursesInBulk(tx, now, ahead, id)
  if (ahead.length > 0) await appendEvent(tx, run.actor, { type: 'bookings.changed' })
  const [stored] = await readCourses(tx, [id])
  await run.ledger.note(tx, 'course', [{ key: keyOf(draft), recordId: id, stamp: stored?.stamp }])
}

/** Imports courses under way. A client who has an open course of the same treatment keeps that one. */
export async function importCourses(run: Run, context: Context, salon: Salon): Promise<void> {
  const read = courseReader(context, salon)
  const outlines: { line: PackedLine; foldedName: string; contactKinds: number }[] = []
  let lacksBilling = false
  for await (const line of paced(context.table.lines)) {
    const { client, course } = read(line)
    if (course) outlines.push({ line, foldedName: client.foldedName, contactKinds: contactKinds(client) })
    else run.rows.add(client.report)
    lacksBilling ||= course !== undefined && cellAt(context.table, unpack(line), 'billing') === undefined
  }
  const namesakes = await settleNamesakes('courses', context, outlines, ({ line }) => read(line).client)
  run.questions.push(...(lacksBilling ? [billingQuestion(context)] : []), ...namesakes.questions)
  const rowsSoFar = new Map<string, number>()

  /** Whether a row's course is there already. If so, the row says that. */
  async function isKnown(
    db: Reader,
    draft: Draft,
    imported: Recognised[],
    clientId?: number,
  ): Promise<boolean> {
    const {
      client: { report, sources },
      course,
    } = draft
    const subject = subjectKey(course.serviceIds)
    const key = digest(clientId ?? sources.at(-1)?.key, subject)
    const row = rowsSoFar.get(key) ?? rowsSoFar.get(digest(sources.at(-1)?.key, subject))
    const hers = clientId ? await db.course.findMany({ where: { clientId } }) : []
    const known = hers.some(
      (each) =>
        imported.some(({ recordId }) => recordId === each.id) ||
        (each.status === 'open' && subjectKey(servicesOf(each)) === subject),
    )
    if (row) report.warnings.push(remark('secondCourse', { row }))
    else if (known) report.reasons.push(remark('knownCourse'))
    rowsSoFar.set(key, row ?? report.row)
    if (row || known) report.outcome = 'match'
    return report.outcome === 'match'
  }

  async function importBatch(batch: Draft[], db: Reader, tx?: Transaction): Promise<void> {
    const clients = batch.map(({ client }) => client)
    const known = await knownClients(db, clients)
    const earlier = await recogniseRows(db, batch.map(keyOf))
    const fresh: Draft[] = []
    for (const draft of batch) {
      const imported = earlier.get(keyOf(draft)) ?? []
      if (!(await isKnown(db, draft, imported, clientFor(known, draft.client)?.id))) fresh.push(draft)
    }
    const placed = await placeClients(run, context, clients, known, tx)
    for (const draft of fresh) {
      const { client, state } = placed.get(draft.client) ?? {}
      if (state === 'new') draft.client.report.reasons.push(remark('newClient'))
      if (tx && client?.id) await storeCourse(tx, run, draft, client.id)
    }
    run.tally.created += fresh.length
    for (const { report } of clients) run.rows.add(report)
  }

  function draftOf({ line }: { line: PackedLine }): Draft {
    const draft = read(line) as Draft
    return { ...draft, client: namesakes.apply(draft.client) }
  }
  await inBatches(run, { items: outlines, draftOf, importBatch, size: BATCH_SIZE })
}
