import { parseArgs } from 'node:util'
import { disconnect } from '@/lib/platform/db/engine'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { takeBackup } from '@/lib/transfer/backup/server/take-backup'
import type { Command } from '../command'

export const backup: Command = {
  usage: 'backup FILE',
  summary: "Save all of the salon's data in one file, also while it is running.",
  async run(args) {
    const [file, ...rest] = parseArgs({ args, allowPositionals: true }).positionals
    if (!file || rest.length > 0) throw new OperatorError(`Usage: almas ${backup.usage}`)
    console.log(`The backup is in ${await takeBackup(file, new Date()).finally(disconnect)}`)
  },
}
