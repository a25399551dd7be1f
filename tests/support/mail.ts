import { mail } from '@/lib/messaging/channels/server/mail'
import { noticeSubscriber } from '@/lib/messaging/notices/server/notice-subscriber'
import { sendDueNotices } from '@/lib/messaging/outbox/server/send-due-notices'
import { followEvents } from '@/lib/platform/events/server/follow-events'
import { startMailServer } from './mail-server'

/** Does what the worker does at once after each change: it turns the new events into notices. */
export const queueNotices = () => followEvents(noticeSubscriber, new Date())

export async function sendDueMail(now) {
  await followEvents(noticeSubscriber, now)
  await sendDueNotices(mail, now)
}

/**
 * Switches mail on for a file that calls `useSalon()`. No worker runs in process: `deliver()` sends what is
 * due by the test's clock and resolves to the mails that arrived thereby.
 */
export function useMailServer() {
  const server = {
    async deliver() {
      const earlier = server.mails.length
      await sendDueMail(new Date())
      return server.mails.slice(earlier)
    },
  }
  beforeAll(async () => {
    Object.assign(server, await startMailServer())
    Object.assign(process.env, server.env)
  })
  afterEach(() => server.reset())
  afterAll(async () => {
    for (const name of Object.keys(server.env)) delete process.env[name]
    await server.stop()
  })
  return server
}
