import { readFileSync, statSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { disconnect } from '@/lib/platform/db/engine'
import { isAppError } from '@/lib/platform/http/errors'
import { translatorFor } from '@/lib/platform/i18n/load-messages'
import { translatePhrase } from '@/lib/platform/i18n/phrase'
import { errorCode, OperatorError } from '@/lib/platform/runtime/operator-error'
import { IMPORT_KINDS } from '@/lib/transfer/import/columns'
import { MAX_FILE_BYTES, MAX_FILE_MB } from '@/lib/transfer/import/limits'
import { refusal } from '@/lib/transfer/import/refusal'
import { openQuestions, type Progress } from '@/lib/transfer/import/schemas'
import { importFile } from '@/lib/transfer/import/server/import-file'
import type { Command } from '../command'
import { CHOICE_FLAGS, choicesFrom, howToAnswer } from '../import/flags'
import { reportText } from '../import/report-text'
import { openSalon } from '../open-salon'

const OPTIONS = { ...CHOICE_FLAGS, 'dry-run': { type: 'boolean' }, json: { type: 'boolean' } } as const

function readBytes(file: string): Buffer {
  try {
    if (statSync(file).size > MAX_FILE_BYTES) throw refusal('tooLarge', { limit: MAX_FILE_MB })
    return readFileSync(file)
  } catch (error) {
    if (isAppError(error)) throw error
    const code = errorCode(error)
    throw new OperatorError(
      code === 'ENOENT' ? `There is no file ${file}.` : `Cannot read ${file} (${code}).`,
    )
  }
}

function showProgress({ done, total }: Progress): void {
  if (process.stderr.isTTY) process.stderr.write(done < total ? `\r${done} of ${total}` : '\r\x1b[K')
}

async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: OPTIONS })
  const kind = IMPORT_KINDS.find((each) => each === positionals[0])
  const [, file, ...rest] = positionals
  if (!kind || !file || rest.length > 0) throw new OperatorError(`Usage: almas ${importCommand.usage}`)
  const job = { kind, choices: choicesFrom(values), bytes: readBytes(file), dryRun: values['dry-run'] }

  await openSalon()
  const report = await importFile(
    { ...job, createsTherapists: true, onProgress: showProgress },
    { user: null, now: new Date() },
  ).finally(disconnect)
  const open = openQuestions(report)
  if (open.length > 0) throw new OperatorError([...open.map(howToAnswer), 'Nothing was imported.'].join('\n'))
  console.log(values.json ? JSON.stringify(report, null, 2) : reportText(report))
}

export const importCommand: Command = {
  usage: [
    'import clients|services|bookings|courses FILE [--dry-run] [--json]',
    '[--encoding NAME] [--sheet NAME] [--date-order dmy|mdy|ymd] [--decimal comma|point]',
    '[--column HEADING=FIELD]... [--therapist NAME=THERAPIST]... [--client ROW=ID|new]...',
    '[--lines] [--variants] [--combinations] [--billing per-visit|prepaid|instalments]',
    '[--contacts 1-20,25] [--title TITLE=SERVICE]... [--other-titles SERVICE]',
  ].join('\n          '),
  summary:
    'Import clients, services, bookings or courses from CSV, xlsx, xls, ods, vcf or ics. Nothing is created twice.',
  run: (args) =>
    run(args).catch(async (error: unknown) => {
      throw isAppError(error)
        ? new OperatorError(translatePhrase(await translatorFor('en'), error.message))
        : error
    }),
}
