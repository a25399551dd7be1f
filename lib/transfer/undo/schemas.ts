import { z } from 'zod'
import { IMPORT_KINDS } from '@/lib/transfer/import/columns'

/** What an import can make, in the order in which an undo removes it: each before what it depends on. */
export const IMPORTED_ENTITIES = [
  'course',
  'booking',
  'client',
  'combination',
  'service',
  'category',
  'therapist',
] as const
export type ImportedEntity = (typeof IMPORTED_ENTITIES)[number]

/** After this many days an import is the salon's history, which no slip of the finger should delete. */
export const UNDO_DAYS = 30
export const MAX_LISTED_LEFT = 200

/** How many records of each kind. `completed` are clients who were there before and had gaps filled. */
export const TALLIED = [...IMPORTED_ENTITIES, 'completed'] as const
const tally = z.partialRecord(z.enum(TALLIED), z.int())
export type Tally = z.output<typeof tally>

export const recentImport = z.object({
  id: z.int(),
  kind: z.enum(IMPORT_KINDS),
  createdAt: z.iso.datetime(),
  records: tally.meta({ description: 'What it made or completed, less what an undo has taken back.' }),
})
export type RecentImport = z.output<typeof recentImport>

const leftRecord = z.object({
  entity: z.enum(IMPORTED_ENTITIES),
  id: z.int(),
  name: z.string(),
  date: z.string().optional().meta({ description: "A booking's day." }),
  reason: z.enum(['changed', 'inUse']),
})
export type LeftRecord = z.output<typeof leftRecord>

export const undoReport = z.object({
  removed: tally,
  kept: tally,
  left: z.array(leftRecord).meta({ description: `The first ${MAX_LISTED_LEFT} of those that are kept.` }),
})
export type UndoReport = z.output<typeof undoReport>
