import { EventEmitter, once } from 'node:events'
import { buffer } from 'node:stream/consumers'
import PostalMime from 'postal-mime'
import { SMTPServer } from 'smtp-server'

async function parse(raw, { envelope: { mailFrom, rcptTo }, hostNameAppearsAs, secure, user }) {
  const mail = await PostalMime.parse(raw, { attachmentEncoding: 'utf8' })
  return {
    ...mail,
    raw: raw.toString(),
    session: { greeting: hostNameAppearsAs, isEncrypted: secure, user, sender: mailFrom.address },
    recipients: rcptTo.map(({ address }) => address),
    links: mail.text?.match(/https?:\/\/\S+/g) ?? [],
    calendar: mail.attachments.find(({ mimeType }) => mimeType === 'text/calendar')?.content,
  }
}

/**
 * A real SMTP server on loopback. Give `env` to the product. `mails` holds what it accepted, parsed by
 * postal-mime, with `recipients`, `links`, the `calendar` file's text and facts of the SMTP `session`.
 */
export async function startMailServer(options = {}) {
  const events = new EventEmitter()
  const mails = []
  let refusal = null
  let gate = null
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onRcptTo: (_address, _session, done) => done(refusal),
    async onData(stream, session, done) {
      // A server that is stopped at the end of a test may break off in the middle of a mail.
      const raw = await buffer(stream).catch(done)
      if (!raw) return
      const mail = await parse(raw, session)
      events.emit('offered', mail)
      await gate
      mails.push(mail)
      done()
      events.emit('accepted')
    },
    ...options,
  })
  // A client that is killed resets its connection.
  server.on('error', () => {})
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    env: { SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`, PUBLIC_URL: 'http://salon.example' },
    mails,
    to: (address) => mails.filter(({ recipients }) => recipients.includes(address)),
    /** Resolves to the first mail that fits, whether it has arrived already or is yet to. */
    async received(fits) {
      while (!mails.some(fits)) await once(events, 'accepted')
      return mails.find(fits)
    },
    /** Answers each recipient with this SMTP code; null accepts again. */
    refuse(responseCode, text = 'Not now') {
      refusal = responseCode && Object.assign(new Error(text), { responseCode })
    },
    /** Reads mail but withholds the answer until `release()`. `offered` resolves to the first such mail. */
    hang() {
      let release
      gate = new Promise((resolve) => (release = resolve))
      return { offered: once(events, 'offered').then(([mail]) => mail), release }
    },
    reset() {
      mails.length = 0
      refusal = gate = null
    },
    stop: () => new Promise((stopped) => server.close(stopped)),
  }
}
