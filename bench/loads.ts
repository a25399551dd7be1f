import { setTimeout as delay } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { openMailbox } from './faults/mailbox'
import { waitsDuring, warmUp } from './loads/guests'
import { type Load, LOADS } from './loads/loads'
import { CACHE } from './loads/salons'
import { setScene } from './speed/measure'
import { type Server, startAlmas } from './support/almas'
import { createCaller } from './support/caller'
import { createMemoryCap } from './support/memory-cap'
import { inTemporaryFolder } from './support/temporary-folder'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cap: { type: 'string', default: '512' },
    heap: { type: 'string', default: '256' },
    checkout: { type: 'string', default: '.' },
  },
})
/** The hourly clean-ups run five seconds after the start, and are no part of a load. */
const SETTLING_MS = 7000

async function figuresOf(load: Load, server: Server): Promise<string[]> {
  const settled = delay(SETTLING_MS)
  const scene = await setScene(createCaller(server.port), server.port)
  await scene.guest.send('GET', '/de')
  await warmUp(scene)
  const work = await load.prepare(scene)
  await settled
  const [startedAt, usedBefore] = [performance.now(), server.processorSeconds()]
  let seconds = 0
  const { lookMs, bookMs } = await waitsDuring(scene, async () => {
    await work()
    seconds = (performance.now() - startedAt) / 1000
  })
  return [
    `${server.peakMegabytes()?.toFixed(0) ?? '?'} MB`,
    ...[lookMs, bookMs].map((ms) => `${ms.toFixed(0)} ms`),
    ...[seconds, server.processorSeconds() - usedBefore].map((each) => `${each.toFixed(1)} s`),
  ]
}

/** Runs a load on a server of its own, and prints its row. */
async function run(name: string, load: Load, folder: string): Promise<void> {
  await load.seed(folder, values.checkout)
  const mailbox = await openMailbox()
  const cap = createMemoryCap(Number(values.cap))
  const NODE_OPTIONS = `--max-old-space-size=${values.heap} ${process.env.NODE_OPTIONS ?? ''}`
  let server: Server | undefined
  try {
    server = await startAlmas({ DATA_DIR: folder, NODE_OPTIONS, ...mailbox.variables }, values.checkout, cap)
    const figures = await figuresOf(load, server)
    console.log(`| ${[name, cap ? `${values.cap} MB` : 'none allowed here', ...figures].join(' | ')} |`)
  } catch (error) {
    process.exitCode = 1
    console.log(`| ${name} | FAILED: ${String(error)} |`)
  } finally {
    await server?.stop('SIGKILL')
    cap?.remove()
    mailbox.close()
  }
}

async function main(): Promise<void> {
  const headings = [
    'Load',
    'Memory cap',
    'Peak memory',
    'Wait for free times',
    'Wait to book',
    'Took',
    'Processor',
  ]
  for (const row of [headings, headings.map(() => '---')]) console.log(`| ${row.join(' | ')} |`)
  for (const name of positionals.length > 0 ? positionals : Object.keys(LOADS)) {
    const load = LOADS[name]
    if (!load) throw new Error(`The loads are ${Object.keys(LOADS).join(', ')}.`)
    await inTemporaryFolder((folder) => run(name, load, folder), CACHE)
  }
}

void main()
