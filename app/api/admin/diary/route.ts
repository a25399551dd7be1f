import { route } from '@/lib/api/server/route'
import { diaryQuery, diaryReply } from '@/lib/reports/diary/schemas'
import { readDiary } from '@/lib/reports/diary/server/read-diary'

export const GET = route({
  summary: 'Hours, shifts, blocks and bookings of up to seven days',
  description: "All times are on the salon's wall clock.",
  access: 'bookings:read',
  query: diaryQuery,
  reply: diaryReply,
  handler: ({ query, locale, now }) => readDiary(query, locale, now),
})
