// Sends the same guests through the scheduling engine under each policy. See docs/recommended-times.md.
import { createHash } from 'node:crypto'
import { parseArgs } from 'node:util'
import { seededRandom } from '@/lib/demo/random'
import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import { OPEN_DAYS } from './day/demo-salon'
import { capacityOn, drawGuests } from './day/guests'
import { type Outcome, type Policy, simulateDay } from './day/simulate-day'

const DEMANDS = [50, 90, 130]

/** The default seeds are fresh ones, since the policy was tuned on those below 1,000. */
const { values } = parseArgs({
  options: {
    'first-seed': { type: 'string', default: '1001' },
    weeks: { type: 'string', default: '200' },
    busy: { type: 'string', default: `${DEFAULT_SETTINGS.busyPercent},25,50` },
    insist: { type: 'boolean', default: false },
  },
})
const firstSeed = Number(values['first-seed'])
const weeks = Number(values.weeks)
const thresholds = values.busy.split(',').map(Number)
if (![firstSeed, weeks, ...thresholds].every(Number.isInteger) || weeks < 2) {
  console.error('Usage: npm run bench:day -- [--first-seed 1001] [--weeks 200] [--busy 10,25,50] [--insist]')
  process.exit(1)
}

const BASELINE: Policy = { name: 'First free, all times', isFirstFree: true, busyPercent: null }
const POLICIES: Policy[] = [
  { name: 'Marks alone', busyPercent: null },
  ...thresholds.map((busyPercent) => ({ name: `Only recommended from ${busyPercent}%`, busyPercent })),
]

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0)
const mean = (numbers: number[]): number => sum(numbers) / numbers.length
const signed = (percent: number): string => `${percent < 0 ? '−' : '+'}${Math.abs(percent).toFixed(1)}%`

function simulateWeek(seed: number, demand: number, policy: Policy): Outcome {
  // The seed is hashed, because neighbouring seeds would give this generator related streams.
  const random = seededRandom((createHash('sha256').update(String(seed)).digest().readUInt32BE() >>> 2) + 1)
  const days = OPEN_DAYS.map((date) =>
    simulateDay(date, drawGuests((capacityOn(date) * demand) / 100, random), policy, values.insist),
  )
  return {
    bookedHours: sum(days.map(({ bookedHours }) => bookedHours)),
    turnedAway: sum(days.map(({ turnedAway }) => turnedAway)),
  }
}

/** The gain with its 95% confidence interval, and the range of the middle 80% of single weeks. */
function gainCells(hours: number[], baseline: number[]): string[] {
  const differences = hours.map((each, week) => each - (baseline[week] ?? NaN))
  const gain = mean(differences)
  const variance = sum(differences.map((each) => (each - gain) ** 2)) / (weeks - 1)
  const margin = (100 * 1.96 * Math.sqrt(variance / weeks)) / mean(baseline)
  const weekly = differences.map((each, week) => (100 * each) / (baseline[week] ?? NaN)).sort((a, b) => a - b)
  const quantile = (share: number): string => signed(weekly[Math.round(share * (weeks - 1))] ?? NaN)
  return [
    `${signed((100 * gain) / mean(baseline))} ± ${margin.toFixed(1)}`,
    `${quantile(0.1)} to ${quantile(0.9)}`,
  ]
}

const printRow = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`)
const heading = ['Demand', 'Policy', 'Booked hours', 'Turned away', 'Gain in hours', '8 weeks in 10']
console.log(
  `Means of ${weeks} weeks from seed ${firstSeed}, each of ${sum(OPEN_DAYS.map(capacityOn)) / 60} hours.\n`,
)
printRow(heading)
printRow(heading.map(() => '---'))
for (const demand of DEMANDS) {
  let baseline: number[] | undefined
  for (const policy of [BASELINE, ...POLICIES]) {
    const outcomes = Array.from({ length: weeks }, (_, week) =>
      simulateWeek(firstSeed + week, demand, policy),
    )
    const hours = outcomes.map(({ bookedHours }) => bookedHours)
    const means = [mean(hours), mean(outcomes.map(({ turnedAway }) => turnedAway))].map((each) =>
      each.toFixed(1),
    )
    printRow([`${demand}%`, policy.name, ...means, ...(baseline ? gainCells(hours, baseline) : ['', ''])])
    baseline ??= hours
  }
}
