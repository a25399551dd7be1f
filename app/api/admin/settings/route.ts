import { route } from '@/lib/api/server/route'
import { savedSettings, settingsRecord, settingsUpdate } from '@/lib/salon/schemas'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { updateSettings } from '@/lib/salon/server/update-settings'

export const GET = route({
  summary: "The salon's settings",
  access: 'admin',
  reply: settingsRecord,
  async handler() {
    const { settings, settingsVersion } = await loadSalon()
    return { ...settings, version: settingsVersion }
  },
})

export const PUT = route({
  summary: 'Change any of the settings',
  description:
    "A new time zone keeps every booking's and block's date and time. New hours move and cancel nothing, and a new currency converts nothing.",
  access: 'admin',
  body: settingsUpdate,
  reply: savedSettings,
  errors: ['stale'],
  handler: ({ body, user, now, locale }) => updateSettings(body, { user, now }, locale),
})
