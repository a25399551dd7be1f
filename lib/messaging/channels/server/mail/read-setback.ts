import type { NodemailerError } from 'nodemailer'
import type { NoticeFailure } from '@/lib/messaging/outbox/constants'
import { cleanLine } from '@/lib/platform/text/clean'
import type { Setback } from '../channel'

/**
 * The causes that a reply can name, by its enhanced status code (RFC 3463) or else by its words. Servers often report
 * them only once the recipient is named, and many give 5.7.1, or no such code, for all of them.
 */
const CAUSES: { failure: NoticeFailure; status: RegExp; words: RegExp }[] = [
  {
    failure: 'refused',
    status: /^5\.(1\.([1236]|10)|2\.1)$/,
    words: /^5.*recipient address rejected: (user unknown|domain not found)/i,
  },
  {
    failure: 'limit',
    status: /^5\.(4\.5|1\.90|7\.23[23])$/,
    words: /(daily|hourly|rate|send|sending|submission) ?(limit|quota)|too many (e-?mails|mails|messages)/i,
  },
  {
    failure: 'signIn',
    status: /^5\.7\.(8|9|14|30|57|139)$/,
    words: /^53[045]|authentication (is )?required/i,
  },
  {
    failure: 'sender',
    status: /^5\.(1\.[78]|2\.252|7\.(2[0-467]|60))$/,
    words:
      /sender (address )?(is )?(rejected|denied|not allowed|verify failed)|SendAsDenied|is not verified/i,
  },
  { failure: 'relay', status: /^5\.7\.(54|64)$/, words: /\brelay(ing)?\b/i },
]

function causeIn(reply: string, command: string | undefined): NoticeFailure {
  const status = /^\d{3}[ -]#?(\d\.\d+\.\d+)/.exec(reply)?.[1] ?? ''
  // A quoted address must not be read as words, as in guest@relay.example.
  const words = reply.replace(/\S+@\S+/g, '')
  const cause =
    CAUSES.find((each) => each.status.test(status)) ?? CAUSES.find((each) => each.words.test(words))
  if (cause) return cause.failure
  if (!reply.startsWith('5')) return 'deferred'
  if (command === 'MAIL FROM') return 'sender'
  // The subjects 3 and 7 are the server's own state and its policy, which no address is to blame for.
  return command === 'RCPT TO' && !/^5\.[37]\./.test(status) ? 'refused' : 'blocked'
}

function failureOf({ name, code, message, command, response, responseCode }: NodemailerError): NoticeFailure {
  if (code === 'EAUTH' || code === 'ENOAUTH') return 'signIn'
  if (code === 'ETIMEDOUT' || name === 'AbortError') return 'timeout'
  if (code === 'ETLS' || (code === 'ESOCKET' && /certificate|SSL routines/i.test(message)))
    return 'encryption'
  if (response && responseCode) return causeIn(response, command)
  return code === 'EENVELOPE' ? 'refused' : 'unreachable'
}

/** Says why a mail server took no mail. The detail drops long tokens, since a spam filter may quote a guest's link. */
export function readSetback(error: NodemailerError): Setback {
  return {
    failure: failureOf(error),
    failureDetail: cleanLine(error.message.replace(/[\w.-]{40,}/g, '…')).slice(0, 300),
  }
}
