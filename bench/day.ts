// Sends the same guests through the scheduling engine under each policy. See docs/recommended-times.md.
import { createHash } from 'node:crypto'
import { parseArgs } from 'node:util'
import { type Random, seededRandom } from '@/lib/demo/random'
import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import { capacityOn, drawGuests } from './day/guests'
import { OPEN_DAYS, type Scenario, SCENARIOS } from './day/scenarios'
import { type Outcome, type Policy, simulateDay } from './day/simulate-day'

/** The default seeds are fresh ones, since the policy was tuned on those below 1,000. */
const { values } = parseArgs({
  options: {
    'first-seed': { type: 'string', default: '1001' },
    weeks: { type: 'string', default: '200' },
    demand: { type: 'string', default: '50,90,130' },
    scenario: { type: 'string', multiple: true, default: Object.keys(SCENARIOS) },
    busy: { type: 'string', default: `${DEFAULT_SETTINGS.busyPercent}` },
    insist: { type: 'boolean', default: false },
  },
})
const firstSeed = Number(values['first-seed'])
const weeks = Number(values.weeks)
const demands = values.demand.split(',').map(Number)
const thresholds = values.busy.split(',').map(Number)
const isKnown = values.scenario.every((name) => name in SCENARIOS)
if (![firstSeed, weeks, ...demands, ...thresholds].every(Number.isInteger) || weeks < 2 || !isKnown) {
  console.error(
    'Usage: npm run bench:day -- [--first-seed 1001] [--weeks 200] [--demand 50,130] [--scenario starter|price-list] [--busy 10,25] [--insist]',
  )
  process.exit(1)
}

const AS_INSTALLED: Policy = { name: 'As installed', offerEdgeTimes: true, busyPercent: null }
const BASELINE: Policy = {
  name: 'First free, grid only',
  isFirstFree: true,
  offerEdgeTimes: false,
  busyPercent: null,
}
const POLICIES: Policy[] = [
  { ...AS_INSTALLED, name: 'Without edge times', offerEdgeTimes: false },
  AS_INSTALLED,
  ...thresholds.map((busyPercent) => ({
    ...AS_INSTALLED,
    name: `Only recommended from ${busyPercent}%`,
    busyPercent,
  })),
  { ...AS_INSTALLED, name: 'Staff hand visits over', makesRoom: 'by hand-overs' },
  { ...AS_INSTALLED, name: 'Staff also ask for shifts', makesRoom: 'by shifts too' },
]

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0)
const mean = (numbers: number[]): number => sum(numbers) / numbers.length
const signed = (percent: number): string => `${percent < 0 ? '−' : '+'}${Math.abs(percent).toFixed(1)}%`

/** The seed is hashed, because neighbouring seeds would give this generator related streams. */
function streamOf(seed: string): Random {
  return seededRandom((createHash('sha256').update(seed).digest().readUInt32BE() >>> 2) + 1)
}

function simulateWeek(scenario: Scenario, seed: number, demand: number, policy: Policy): Outcome[] {
  const { salon } = scenario
  const [wishes, answers] = [streamOf(`${seed}`), streamOf(`${seed} answers`)]
  return OPEN_DAYS.map((date) => {
    const guests = drawGuests(scenario, (capacityOn(salon, date) * demand) / 100, wishes, answers)
    return simulateDay(salon, date, guests, policy, values.insist)
  })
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

function printTable(name: string, scenario: Scenario): void {
  const shiftHours = sum(OPEN_DAYS.map((date) => capacityOn(scenario.salon, date))) / 60
  console.log(`\n${name}: means of ${weeks} weeks from seed ${firstSeed}, each of ${shiftHours} hours.\n`)
  const heading = [
    'Demand',
    'Policy',
    'Booked hours',
    'Turned away',
    'Asked to shift',
    'Gain in hours',
    '8 weeks in 10',
  ]
  printRow(heading)
  printRow(heading.map(() => '---'))
  for (const demand of demands) {
    let baseline: number[] | undefined
    for (const policy of [BASELINE, ...POLICIES]) {
      const outcomes = Array.from({ length: weeks }, (_, week) =>
        simulateWeek(scenario, firstSeed + week, demand, policy),
      )
      const weekly = (figure: keyof Outcome): number[] =>
        outcomes.map((days) => sum(days.map((day) => day[figure])))
      const hours = weekly('bookedHours')
      const means = [hours, weekly('turnedAway'), weekly('askedToShift')].map((each) => mean(each).toFixed(1))
      printRow([`${demand}%`, policy.name, ...means, ...(baseline ? gainCells(hours, baseline) : ['', ''])])
      baseline ??= hours
    }
  }
}

for (const [name, scenario] of Object.entries(SCENARIOS))
  if (values.scenario.includes(name)) printTable(name, scenario)
