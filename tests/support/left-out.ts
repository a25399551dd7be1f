/** The tables that no backup holds. The list is written by hand, never read from the product: leaving out a table is a decision. */
export const LEFT_OUT = [
  'Secret',
  'SignIn',
  'PushSubscription',
  'AccountLink',
  'GuestPass',
  'Throttle',
  'Replay',
  'SecondFactor',
  'ApiToken',
  'WebhookSecret',
]
