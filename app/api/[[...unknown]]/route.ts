import { AppError } from '@/lib/api/errors'
import { route } from '@/lib/api/server/route'

const notFound = route({
  summary: 'Any other path',
  access: 'public',
  handler() {
    throw new AppError('not_found')
  },
})

export {
  notFound as DELETE,
  notFound as GET,
  notFound as OPTIONS,
  notFound as PATCH,
  notFound as POST,
  notFound as PUT,
}
