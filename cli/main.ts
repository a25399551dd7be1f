import { join } from 'node:path'
import { errorCode, OperatorError } from '@/lib/platform/runtime/operator-error'
import { setPackageRoot } from '@/lib/platform/runtime/package-root'
import type { Command } from './command'
import { backup } from './commands/backup'
import { demo } from './commands/demo'
import { importCommand } from './commands/import'
import { offSite } from './commands/off-site'
import { resetPassword } from './commands/reset-password'
import { restore } from './commands/restore'
import { seedDemoCommand } from './commands/seed-demo'
import { start } from './commands/start'

const COMMANDS: Record<string, Command> = {
  start,
  demo,
  backup,
  restore,
  'off-site': offSite,
  'seed-demo': seedDemoCommand,
  import: importCommand,
  'reset-password': resetPassword,
}

function usage(): string {
  const lines = Object.values(COMMANDS).map((command) => `  almas ${command.usage}\n      ${command.summary}`)
  return ['Usage:', ...lines].join('\n')
}

async function main([name = 'help', ...args]: string[]): Promise<void> {
  if (['help', '--help', '-h'].includes(name) || args.includes('--help')) return console.log(usage())
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined
  if (!command) throw new OperatorError(`There is no command "${name}".\n\n${usage()}`)
  await command.run(args)
}

// This file runs as the bundle in dist/.
setPackageRoot(join(__dirname, '..'))
main(process.argv.slice(2)).catch((error: unknown) => {
  const isExplained = error instanceof OperatorError || errorCode(error)?.startsWith('ERR_PARSE_ARGS')
  console.error(isExplained ? (error as Error).message : error)
  process.exit(1)
})
