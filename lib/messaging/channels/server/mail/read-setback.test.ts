import { readSetback } from './read-setback'

const RCPT = 'RCPT TO'

it.each([
  ['limit', 'DATA', '550-5.4.5 Daily user sending limit exceeded.\n550 5.4.5 See the help pages'],
  ['limit', RCPT, '550 5.4.5 Over'],
  ['limit', 'DATA', '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException'],
  ['limit', RCPT, '450 Mail send limit exceeded'],
  ['limit', 'MAIL FROM', '550 Too many messages this hour'],
  ['sender', RCPT, '553 5.7.1 <post@salon.example>: Sender address rejected: not owned by user'],
  ['sender', RCPT, '550 5.1.0 <post@salon.example>: Sender address rejected: User unknown in relay table'],
  ['sender', RCPT, '450 4.1.8 <post@salon.example>: Sender address rejected: Domain not found'],
  ['sender', RCPT, '550 5.1.8 Access denied'],
  ['sender', RCPT, '550 Sender verify failed'],
  ['sender', 'DATA', '550 5.7.60 Client does not have permissions to send as this sender'],
  ['sender', 'DATA', '554 5.2.252 SendAsDenied'],
  ['sender', 'MAIL FROM', '550 No'],
  ['relay', RCPT, '554 5.7.1 <guest@example.org>: Relay access denied'],
  ['relay', RCPT, '454 4.7.1 <guest@example.org>: Relay access denied'],
  ['relay', RCPT, '550 relay not permitted'],
  ['relay', RCPT, '550 5.7.64 TenantAttribution'],
  ['signIn', 'MAIL FROM', '530 5.7.0 Authentication Required'],
  ['signIn', 'MAIL FROM', '550 5.7.30 Basic authentication is not supported for Client Submission.'],
  ['blocked', RCPT, '554 5.7.1 Client host rejected: Access denied'],
  ['blocked', 'DATA', '554 Message looks like spam'],
  ['blocked', 'CONN', '554 No service'],
  ['deferred', RCPT, '450 4.2.0 <guest@example.org>: Recipient address rejected: Greylisted'],
  ['deferred', 'MAIL FROM', '451 4.4.5 System congested'],
  ['refused', RCPT, '550 5.1.1 <guest@example.org>: User unknown in relay recipient table'],
  ['refused', RCPT, '556 5.1.10 The domain takes no mail'],
  ['refused', RCPT, '552 5.2.2 Mailbox over quota'],
  ['refused', RCPT, '550 5.4.1 Recipient address rejected: Access denied'],
  ['refused', RCPT, '550 <guest@relay.example> unknown'],
  ['refused', 'DATA', '550 5.1.1 No such user'],
])('%s is the cause when %s is answered with %j', (failure, command, response) => {
  const error = { message: response, command, response, responseCode: parseInt(response) }
  expect(readSetback(error).failure).toBe(failure)
})
