export { GET } from '../time-slots/route'
