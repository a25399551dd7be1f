import { byPartOfDay } from './day-parts'

it('divides the day at 12:00 and 17:00, and leaves out empty parts', () => {
  expect(byPartOfDay(['11:30', '12:00', '16:30', '17:00'])).toEqual([
    { part: 'morning', times: ['11:30'] },
    { part: 'afternoon', times: ['12:00', '16:30'] },
    { part: 'evening', times: ['17:00'] },
  ])
  expect(byPartOfDay(['18:00'])).toEqual([{ part: 'evening', times: ['18:00'] }])
})
