// What the import of a phone's contacts or of a calendar adds to the choices and to the report.
import { z } from 'zod'

/** Separates the services of a title that names several. */
export const SERVICE_JOINER = ' + '

/** Begins the booking number of a calendar's event, which no other event ever has. */
export const EVENT_REFERENCE = 'ics-'

const services = z.string().max(2000)

export const formatChoices = {
  contacts: z.array(z.int().positive()).optional().meta({
    description: 'For a vCard file: the numbers of the contacts to take. Without it, all are taken.',
  }),
  titles: z.record(z.string().max(500), services).optional().meta({
    description:
      "For a calendar: maps an event's title to a service's slug or name, to several joined by ` + `, or to `ignore`.",
  }),
  otherTitles: services.optional().meta({
    description: 'The same for all titles that name no service. Without it, their events are skipped.',
  }),
}

const listedContact = z.object({
  number: z.int().meta({ description: "The card's place in the file, from 1." }),
  name: z.string(),
  phone: z.string(),
  details: z.string().meta({ description: 'Its company and groups.' }),
})
export type ListedContact = z.output<typeof listedContact>

const listedTitle = z.object({
  title: z.string(),
  count: z.int().meta({ description: 'The events with this title. One that repeats counts once.' }),
  proposal: z.string().optional().meta({ description: 'The slugs of the services that the title names.' }),
  isGuess: z.boolean().optional().meta({ description: "Whether it has only a part of a service's name." }),
})
export type ListedTitle = z.output<typeof listedTitle>

const calendarLists = z.object({
  titles: z.array(listedTitle),
  services: z.array(z.object({ slug: z.string(), name: z.string(), category: z.string() })),
})
export type CalendarLists = z.output<typeof calendarLists>

export const formatLists = z.object({
  contacts: z.array(listedContact).optional().meta({ description: 'In the preview of a vCard file.' }),
  calendar: calendarLists.optional().meta({ description: 'In the preview of a calendar.' }),
})
export type FormatLists = z.output<typeof formatLists>
