import { z } from 'zod'
import { OFF_SITE_FAILURES } from './off-site/schemas'
import { OCCASIONS } from './rotation'

export const BACKUP_FAILURES = ['diskFull', 'notWritable', 'damaged', 'other'] as const
export type BackupFailure = (typeof BACKUP_FAILURES)[number]

const moment = z.object({
  date: z.string().meta({ description: "With `time`: on the salon's clock." }),
  time: z.string(),
  ageMinutes: z.int(),
})
export type BackupMoment = z.output<typeof moment>

export const backupStatus = z.object({
  isAutomatic: z.boolean().meta({ description: 'Whether Almas makes daily backups, as it does on SQLite.' }),
  latest: moment.nullable().meta({ description: 'The newest backup of any kind.' }),
  isOverdue: z.boolean(),
  failure: z.enum(BACKUP_FAILURES).nullable().meta({ description: 'Why the last daily backup failed.' }),
  lastTaken: moment.nullable().meta({ description: 'The last download or `almas backup`.' }),
  kept: z
    .array(moment.extend({ name: z.string(), occasion: z.enum(OCCASIONS), bytes: z.int() }))
    .meta({ description: "The files in the server's backup folder, newest first." }),
  offSite: z
    .object({
      place: z.string().meta({ description: 'The address or folder, without the account.' }),
      latest: moment
        .extend({ bytes: z.int() })
        .nullable()
        .meta({ description: 'The last copy that was checked there.' }),
      isOverdue: z.boolean(),
      failure: z.enum(OFF_SITE_FAILURES).nullable().meta({ description: 'Why the last attempt failed.' }),
    })
    .nullable()
    .meta({ description: 'The encrypted daily copy. Null without `BACKUP_URL`.' }),
})
export type BackupStatus = z.output<typeof backupStatus>
