import { join } from 'node:path'
import { errorCode, OperatorError } from '@/lib/platform/runtime/operator-error'
import { setPackageRoot } from '@/lib/platform/runtime/package-root'
import { explainMissingSqlite } from './check-installation'
import type { Command } from './command'

/** A command is loaded only when it is called, so that `doctor` runs even if a package of another one is broken. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  start: async () => (await import('./commands/start')).start,
  demo: async () => (await import('./commands/demo')).demo,
  doctor: async () => (await import('./commands/doctor')).doctor,
  backup: async () => (await import('./commands/backup')).backup,
  restore: async () => (await import('./commands/restore')).restore,
  'off-site': async () => (await import('./commands/off-site')).offSite,
  'seed-demo': async () => (await import('./commands/seed-demo')).seedDemoCommand,
  import: async () => (await import('./commands/import')).importCommand,
  'reset-password': async () => (await import('./commands/reset-password')).resetPassword,
}

async function usage(): Promise<string> {
  const commands = await Promise.all(Object.values(COMMANDS).map((load) => load()))
  const lines = commands.map((command) => `  almas ${command.usage}\n      ${command.summary}`)
  return ['Usage:', ...lines].join('\n')
}

async function main([name = 'help', ...args]: string[]): Promise<void> {
  if (['help', '--help', '-h'].includes(name) || args.includes('--help')) return console.log(await usage())
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined
  if (!load) throw new OperatorError(`There is no command "${name}".\n\n${await usage()}`)
  await (await load()).run(args)
}

// This file runs as the bundle in dist/.
setPackageRoot(join(__dirname, '..'))
main(process.argv.slice(2)).catch((error: unknown) => {
  const isExplained = error instanceof OperatorError || errorCode(error)?.startsWith('ERR_PARSE_ARGS')
  const explanation = isExplained ? (error as Error).message : explainMissingSqlite(error)
  if (explanation) console.error(explanation)
  else console.error(error, '\n\n"almas doctor" may find the cause.')
  process.exit(1)
})
