/** A sample account. */
export const OWNER = { username: 'owner@example.org', password: 'quiet amber harbour 41' }

/** Monday 1 March 2027, 09:00 in Berlin: an hour before opening, a week before a public holiday. */
export const NOW = '2027-03-01T08:00:00Z'
