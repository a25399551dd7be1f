import { z } from 'zod'

export const healthReport = z.object({
  fault: z.enum(['fileGone', 'damaged', 'notWritable', 'unreachable']).nullable(),
})
