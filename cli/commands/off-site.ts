import { parseArgs } from 'node:util'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { fetchCopy, listCopies } from '@/lib/transfer/backup/off-site/server/fetch-copy'
import type { Command } from '../command'

async function list(): Promise<string> {
  const lines = (await listCopies()).map(({ name, bytes }) => `${name}  ${bytes.toLocaleString('en')} bytes`)
  if (lines.length === 0) return 'There is no copy yet. If there should be one, check the path in BACKUP_URL.'
  return [...lines, 'Fetch one with "almas off-site get NAME".'].join('\n')
}

async function get(name: string): Promise<string> {
  const file = await fetchCopy(name, process.cwd())
  return `The copy is in ${file}\nRestore it with "almas restore ${name} --identity KEYFILE".`
}

export const offSite: Command = {
  usage: 'off-site list | get NAME',
  summary: 'List the encrypted copies at BACKUP_URL, or fetch one into this folder.',
  async run(args) {
    const [action = 'list', name, ...rest] = parseArgs({ args, allowPositionals: true }).positionals
    if (action === 'list' && !name) console.log(await list())
    else if (action === 'get' && name && rest.length === 0) console.log(await get(name))
    else throw new OperatorError(`Usage: almas ${offSite.usage}`)
  },
}
