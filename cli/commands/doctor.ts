import { parseArgs } from 'node:util'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import type { Command } from '../command'
import { CHECKS } from '../doctor/checks'
import { failure, type Finding } from '../doctor/finding'

const LABELS = { ok: 'ok', warning: 'WARN', failure: 'FAIL' }
const TITLE_WIDTH = Math.max(...CHECKS.map(({ title }) => title.length))

function asFindings(error: unknown): Finding[] {
  if (error instanceof OperatorError) return [failure(error.message)]
  const [reason] = String(error).split('\n')
  return [failure(`This could not be checked (${reason}); mend any failure above, or install Almas again.`)]
}

export const doctor: Command = {
  usage: 'doctor',
  summary: 'Check the installation, the data and the backups, and say what to do. It changes nothing.',
  async run(args) {
    parseArgs({ args })
    const counts = { ok: 0, warning: 0, failure: 0 }
    let firstStep: string | null = null
    for (const { title, load, isVital, first } of CHECKS) {
      const findings = await load()
        .then(({ check }) => check(new Date(), firstStep))
        .catch(asFindings)
      for (const { level, text } of findings) {
        counts[level]++
        const lead = `${LABELS[level].padEnd(4)}  ${title.padEnd(TITLE_WIDTH)}  `
        console.log(lead + text.replaceAll('\n', `\n${' '.repeat(lead.length)}`))
      }
      if (!findings.some(({ level }) => level === 'failure')) continue
      if (isVital) throw new OperatorError('\nThe other checks need this to be mended first.')
      firstStep ??= first ?? null
    }
    const summary = `\nFailures: ${counts.failure}. Warnings: ${counts.warning}.`
    if (counts.failure > 0) throw new OperatorError(summary)
    console.log(summary)
  },
}
