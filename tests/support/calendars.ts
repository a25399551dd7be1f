import ICAL from 'ical.js'

/** The events of a calendar file, as an independent library reads them. */
export function eventsIn(file) {
  const calendar = new ICAL.Component(ICAL.parse(file.toString()))
  return calendar.getAllSubcomponents('vevent').map((event) => {
    const value = (name) => event.getFirstPropertyValue(name)
    return {
      ...Object.fromEntries(
        ['uid', 'sequence', 'status', 'summary', 'location', 'description', 'organizer'].map((name) => [
          name,
          value(name),
        ]),
      ),
      attendees: event.getAllProperties('attendee').map((attendee) => ({
        address: attendee.getFirstValue(),
        rsvp: attendee.getParameter('rsvp'),
      })),
      method: calendar.getFirstPropertyValue('method'),
      start: value('dtstart').toString(),
      end: value('dtend').toString(),
    }
  })
}
