import { execFileSync } from 'node:child_process'
import { buildSync } from 'esbuild'
import { listFreeTimes } from '@/lib/scheduling/free-times'
import { planVisit } from '@/lib/scheduling/plan-visit'
import { aSalon, aLine, everyDay } from '@/tests/support/schedule-builders'

const nightSalon = aSalon({
  openingHours: everyDay('01:00-04:00'),
  now: Date.parse('2027-03-01'),
  horizonDays: 365,
})
const anHour = [aLine()]

test('a skipped time is neither offered nor accepted', () => {
  expect(listFreeTimes(nightSalon, anHour, '2027-03-28')).toEqual(['01:00', '01:30', '03:00'])
  expect(planVisit(nightSalon, anHour, '2027-03-28', '02:00', { staff: true }).conflicts).toEqual([
    { kind: 'closed' },
  ])
})

test('a repeated time is offered once, and a line across the change keeps its length', () => {
  expect(listFreeTimes(nightSalon, anHour, '2027-10-31')).toEqual([
    '01:00',
    '01:30',
    '02:00',
    '02:30',
    '03:00',
  ])
  expect(planVisit(nightSalon, anHour, '2027-10-31', '02:30').lines).toMatchObject([
    { start: Date.parse('2027-10-31T00:30Z'), end: Date.parse('2027-10-31T01:30Z') },
  ])
})

// Setting process.env.TZ inside Jest does not reach the real process, so each zone gets a process of its own.
describe('10:00 around both clock changes', () => {
  const contents = `
    import { planVisit } from '@/lib/scheduling/plan-visit'
    import { aSalon, aLine } from '@/tests/support/schedule-builders'
    const salon = aSalon({ now: Date.parse('2027-03-01'), horizonDays: 365 })
    console.log(JSON.stringify({
      zone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
      plans: ['2027-03-27', '2027-03-28', '2027-10-30', '2027-10-31'].map((date) =>
        planVisit(salon, [aLine()], date, '10:00')),
    }))`
  const bundle = buildSync({ stdin: { contents, resolveDir: process.cwd() }, bundle: true, write: false })

  test.each(['UTC', 'Europe/Berlin', 'America/Los_Angeles', 'Pacific/Kiritimati'])(
    'on a server in %s',
    (zone) => {
      const output = execFileSync(process.execPath, {
        input: bundle.outputFiles[0]?.text,
        env: { ...process.env, TZ: zone },
      })
      expect(JSON.parse(output.toString())).toMatchObject({
        zone,
        plans: ['2027-03-27T09:00Z', '2027-03-28T08:00Z', '2027-10-30T08:00Z', '2027-10-31T09:00Z'].map(
          (utc) => ({
            conflicts: [],
            lines: [{ start: Date.parse(utc) }],
          }),
        ),
      })
    },
  )
})
