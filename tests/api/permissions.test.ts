import { readdirSync, readFileSync } from 'node:fs'
import { canOpen } from '@/lib/accounts/sign-in/admin-pages'
import { openApiDocument } from '@/lib/api/server/openapi'
import { book } from '../support/bookings'
import { signIn } from '../support/caller'
import { handOver } from '../support/consent'
import { OWNER } from '../support/owner'
import { loadRoute, ROUTES } from '../support/routes'
import { signedInAdmin, signedInStaff, signedInTherapist, useSalon, visitor } from '../support/salon'

/** The lowest role that may make each call under /api/admin. Written by hand, never read from the routes. */
const WHO_MAY = {
  'GET services': 'staff',
  'POST services': 'admin',
  'GET services/[id]': 'staff',
  'PUT services/[id]': 'admin',
  'DELETE services/[id]': 'admin',
  'GET combinations': 'staff',
  'POST combinations': 'admin',
  'PUT combinations/[id]': 'admin',
  'DELETE combinations/[id]': 'admin',
  'GET price-list': 'staff',
  'POST price-list/categories': 'admin',
  'PUT price-list/order': 'admin',
  'PUT price-list/prices': 'admin',
  'GET price-list/samples': 'staff',
  'POST price-list/samples': 'admin',
  'PUT price-list/translations': 'admin',
  'PUT service-groups/[id]/setup': 'admin',
  'GET service-groups': 'staff',
  'POST service-groups': 'admin',
  'GET service-groups/[id]': 'staff',
  'PUT service-groups/[id]': 'admin',
  'DELETE service-groups/[id]': 'admin',
  'GET bookings': 'therapist',
  'POST bookings': 'therapist',
  'GET bookings/[id]': 'therapist',
  'PUT bookings/[id]': 'therapist',
  'GET bookings/[id]/whatsapp': 'staff',
  'GET offered-times': 'staff',
  'GET clients/[id]/advertising': 'staff',
  'PUT clients/[id]/advertising': 'staff',
  'POST campaigns': 'admin',
  'GET campaigns/audience': 'admin',
  'POST campaigns/preview': 'admin',
  'GET reminders': 'staff',
  'PUT reminders/[id]': 'staff',
  'GET recall/clients': 'staff',
  'GET recall/gap': 'staff',
  'POST recalls': 'staff',
  'DELETE recalls/[id]': 'staff',
  'POST bookings/decline': 'staff',
  'GET waiting-list': 'staff',
  'POST waiting-list': 'staff',
  'PUT waiting-list/[id]': 'staff',
  'DELETE waiting-list/[id]': 'staff',
  'GET bookable-services': 'therapist',
  'GET bookable-combinations': 'therapist',
  'GET free-times': 'therapist',
  'GET room': 'staff',
  'POST room': 'staff',
  'PUT room': 'staff',
  'POST room/undo': 'staff',
  'GET waiting-list/[id]/room': 'staff',
  'GET affected-bookings': 'staff',
  'GET clients': 'therapist',
  'POST clients': 'staff',
  'GET clients/[id]': 'therapist',
  'PUT clients/[id]': 'staff',
  'GET clients/[id]/visits': 'therapist',
  'GET clients/[id]/sessions': 'therapist',
  'POST clients/[id]/merge': 'staff',
  'POST clients/[id]/distinct': 'staff',
  'GET clients/duplicates': 'staff',
  'GET clients/[id]/consultations': 'therapist',
  'POST clients/[id]/consultations': 'therapist',
  'POST clients/[id]/consultations/handover': 'therapist',
  'GET handover': 'therapist',
  'POST handover/signature': 'therapist',
  'GET clients/[id]/treatment-notes': 'therapist',
  'GET clients/[id]/photos': 'therapist',
  'POST clients/[id]/photo-consent': 'therapist',
  'POST clients/[id]/photo-consent/handover': 'therapist',
  'POST clients/[id]/photo-consent/withdrawal': 'therapist',
  'POST bookings/[id]/photos': 'therapist',
  'POST photos/[id]/viewing': 'therapist',
  'DELETE photos/[id]': 'therapist',
  'POST clients/[id]/data/photos': 'admin',
  'GET clients/[id]/zones': 'therapist',
  'GET consultations/choices': 'therapist',
  'GET consultations/[id]': 'therapist',
  'POST consultations/[id]/void': 'therapist',
  'GET clients/[id]/data': 'admin',
  'GET clients/[id]/doubtful-items': 'admin',
  'GET clients/[id]/erasure': 'admin',
  'POST clients/[id]/erasure': 'admin',
  'GET restricted-records': 'admin',
  'POST restricted-records/[id]/open': 'admin',
  'GET settings/retention': 'admin',
  'GET consent-form': 'therapist',
  'PUT consent-form': 'admin',
  'GET questionnaire': 'admin',
  'PUT questionnaire': 'admin',
  'GET bookings/[id]/answers': 'therapist',
  'GET clients/[id]/answers': 'therapist',
  'DELETE clients/[id]/answers': 'staff',
  'POST clients/[id]/answers/acknowledgement': 'therapist',
  'POST clients/[id]/answers/handover': 'therapist',
  'POST handover/answers': 'therapist',
  'GET wording': 'admin',
  'PUT wording/[name]': 'admin',
  'GET follow-ups': 'admin',
  'PUT follow-ups': 'admin',
  'GET bookings/[id]/care': 'therapist',
  'PUT bookings/[id]/treatment-note': 'therapist',
  'GET bookings/[id]/repeats': 'staff',
  'POST bookings/[id]/repeats': 'staff',
  'GET bookings/[id]/series': 'therapist',
  'PUT bookings/[id]/series': 'staff',
  'PUT bookings/[id]/following': 'staff',
  'GET courses': 'therapist',
  'POST courses': 'staff',
  'GET courses/[id]': 'staff',
  'PUT courses/[id]': 'staff',
  'GET courses/[id]/plan': 'staff',
  'POST courses/[id]/plan': 'staff',
  'PUT courses/[id]/visits/[bookingId]': 'staff',
  'DELETE courses/[id]/visits/[bookingId]': 'staff',
  'GET memberships': 'admin',
  'POST memberships': 'admin',
  'GET memberships/next-number': 'admin',
  'POST memberships/[id]/revoke': 'admin',
  'POST affected-bookings/[id]/keep': 'staff',
  'GET blocked-slots': 'staff',
  'POST blocked-slots': 'staff',
  'DELETE blocked-slots/[id]': 'staff',
  'GET day-starts': 'therapist',
  'GET holidays': 'staff',
  'PUT holidays/[date]': 'admin',
  'GET special-hours': 'staff',
  'POST special-hours': 'admin',
  'PUT special-hours/[id]': 'admin',
  'DELETE special-hours/[id]': 'admin',
  'GET therapists': 'therapist',
  'POST therapists': 'admin',
  'PUT therapists/[id]': 'admin',
  'DELETE therapists/[id]': 'admin',
  'PUT therapists/[id]/exceptions/[date]': 'admin',
  'DELETE therapists/[id]/exceptions/[date]': 'admin',
  'GET certificates': 'admin',
  'GET certificates/status': 'admin',
  'POST certificates': 'admin',
  'PUT certificates/[id]': 'admin',
  'DELETE certificates/[id]': 'admin',
  'GET calendar-feeds': 'admin',
  'POST therapists/[id]/calendar-feed': 'admin',
  'DELETE therapists/[id]/calendar-feed': 'admin',
  'GET equipment': 'staff',
  'POST equipment': 'admin',
  'PUT equipment/[id]': 'admin',
  'DELETE equipment/[id]': 'admin',
  'GET devices': 'staff',
  'POST devices': 'admin',
  'GET devices/[id]': 'staff',
  'PUT devices/[id]': 'admin',
  'DELETE devices/[id]': 'admin',
  'POST devices/[id]/entries': 'staff',
  'POST devices/[id]/retractions': 'staff',
  'POST proofs': 'staff',
  'GET proofs/[id]': 'staff',
  'GET dashboard-summary': 'staff',
  'GET diary': 'therapist',
  'GET today': 'therapist',
  'GET offline-copy': 'therapist',
  'GET inspection': 'admin',
  'GET reports': 'admin',
  'PUT checklist/[item]': 'admin',
  'GET first-run': 'admin',
  'GET messages': 'staff',
  'PUT messages/[id]': 'staff',
  'DELETE messages/[id]': 'staff',
  'GET mail': 'staff',
  'GET mail/setup': 'staff',
  'POST mail/test': 'admin',
  'POST sms/test': 'admin',
  'GET mail/[id]': 'staff',
  'POST mail/[id]/retry': 'staff',
  'POST mail/[id]/discard': 'staff',
  'POST images': 'admin',
  'GET imports': 'admin',
  'POST imports': 'admin',
  'POST imports/[id]/undo': 'admin',
  'POST imports/preview': 'admin',
  'GET profile': 'therapist',
  'POST profile/update': 'therapist',
  'GET profile/second-factor': 'therapist',
  'POST profile/second-factor': 'therapist',
  'PUT profile/second-factor': 'therapist',
  'POST profile/second-factor/remove': 'therapist',
  'GET profile/push': 'therapist',
  'PUT profile/push': 'therapist',
  'DELETE profile/push': 'therapist',
  'POST profile/push/test': 'therapist',
  'GET diary/mark': 'therapist',
  'PUT profile/idle-lock': 'therapist',
  'GET profile/sign-ins': 'therapist',
  'DELETE profile/sign-ins': 'therapist',
  'DELETE profile/sign-ins/[id]': 'therapist',
  'GET api-tokens': 'admin',
  'POST api-tokens': 'admin',
  'DELETE api-tokens/[id]': 'admin',
  'GET webhooks': 'admin',
  'POST webhooks': 'admin',
  'PUT webhooks/[id]': 'admin',
  'DELETE webhooks/[id]': 'admin',
  'POST webhooks/[id]/secret': 'admin',
  'POST webhooks/[id]/test': 'admin',
  'GET webhooks/[id]/deliveries': 'admin',
  'POST webhooks/[id]/deliveries/[deliveryId]/retry': 'admin',
  'GET users': 'admin',
  'POST users/create': 'admin',
  'POST users/update': 'admin',
  'POST users/delete': 'admin',
  'POST users/password-link': 'admin',
  'POST users/sign-out': 'admin',
  'GET bookings/[id]/changes': 'therapist',
  'GET changes': 'admin',
  'GET retention-hold': 'admin',
  'POST retention-hold': 'admin',
  'GET backup': 'admin',
  'GET backup/status': 'admin',
  'GET health': 'admin',
  'GET export/bookings': 'admin',
  'GET export/clients': 'admin',
  'GET export/services': 'admin',
  'GET export/report': 'admin',
  'GET settings': 'admin',
  'PUT settings': 'admin',
  'GET website': 'admin',
  'GET website/look': 'admin',
  'GET website/legal-originals': 'admin',
  'PUT website': 'admin',
  'DELETE website': 'admin',
  'POST website/publish': 'admin',
  'POST website/revert': 'admin',
  'GET settings/choices': 'admin',
}

const PREFIX = '/api/admin/'
const METHODS = ['GET', 'HEAD', 'OPTIONS', 'POST', 'PUT', 'PATCH', 'DELETE']
const CALLS = Object.keys(WHO_MAY)

/** Reads name the first record, so that there is a reply to look into. Writes name none, and change nothing. */
function make(caller, call, headers) {
  const [method, pattern] = call.split(' ')
  const path = PREFIX + pattern.replace(/\[\w+\]/g, method === 'GET' ? '1' : '999999')
  return caller.call(method, path, undefined, headers)
}

async function walk(caller, { calls = CALLS, headers, username } = {}) {
  const outcomes = {}
  for (const call of calls) {
    const { status, body } = await make(caller, call, headers)
    const text = Buffer.isBuffer(body) ? body.toString() : JSON.stringify(body)
    if (/\$argon2|passwordHash|tokenHash/.test(text)) outcomes[call] = 'reveals a hash'
    else
      outcomes[call] =
        status === 401 || status === 403 || status === 423 || status >= 500 ? body.code : 'let in'
    // "Sign out everywhere" is among the calls.
    if (username && !caller.cookies.has('XSRF-TOKEN')) await signIn(caller, { ...OWNER, username })
  }
  return outcomes
}

const each = (calls, outcome) => Object.fromEntries(calls.map((call) => [call, outcome(WHO_MAY[call])]))

it('every call under /api/admin has a row, and every row a call', async () => {
  const served = []
  for (const pattern of ROUTES.filter((route) => route.startsWith(PREFIX))) {
    const handlers = await loadRoute(pattern)
    for (const method of METHODS)
      if (handlers[method]) served.push(`${method} ${pattern.slice(PREFIX.length)}`)
  }
  expect(served.sort()).toEqual([...CALLS].sort())
})

it('no route under /api/admin is of a kind that the walk would miss', () => {
  const files = readdirSync('app/api/admin', { recursive: true })
  expect(files.filter((file) => /\[\.\.\.|route\.(?!ts$)/.test(file))).toEqual([])
})

describe('walking every call', () => {
  useSalon()
  beforeEach(() => book(1))

  it('a visitor is asked to sign in', async () => {
    expect(await walk(visitor())).toEqual(each(CALLS, () => 'unauthenticated'))
  })

  it('a therapist is let in to hers and refused the rest', async () => {
    const username = 'therapist@example.org'
    expect(await walk(await signedInTherapist(1, username), { username })).toEqual(
      each(CALLS, (role) => (role === 'therapist' ? 'let in' : 'forbidden')),
    )
  })

  it('staff are let in to theirs and refused the rest', async () => {
    const username = 'staff@example.org'
    expect(await walk(await signedInStaff(username), { username })).toEqual(
      each(CALLS, (role) => (role === 'admin' ? 'forbidden' : 'let in')),
    )
  })

  it('an admin is let in to all', async () => {
    expect(await walk(await signedInAdmin(), { username: OWNER.username })).toEqual(
      each(CALLS, () => 'let in'),
    )
  })

  it('a handed-over device is refused all but the handover', async () => {
    const admin = await signedInAdmin()
    await handOver(admin, 1)
    expect(await walk(admin)).toEqual({
      ...each(CALLS, () => 'locked'),
      'GET handover': 'let in',
      'POST handover/signature': 'let in',
      'POST handover/answers': 'let in',
    })
  })

  it('a write without the anti-forgery header is refused', async () => {
    const calls = CALLS.filter((call) => !call.startsWith('GET'))
    expect(await walk(await signedInAdmin(), { calls, headers: { 'x-xsrf-token': '' } })).toEqual(
      each(calls, () => 'anti_forgery'),
    )
  })
})

describe('the screens', () => {
  const folder = 'app/(admin)/admin/(screens)'
  const screens = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('/page.tsx'))
    .map((file) => file.replace('/page.tsx', ''))
  const known = screens.filter((screen) => screen !== '[...unknown]')
  const closedTo = (user) => known.filter((screen) => !canOpen(user, `/admin/${screen}`)).sort()

  it('each checks the user itself, since a layout is not rendered again on navigation', () => {
    const guardOf = (screen) =>
      known.includes(screen) ? `return guardScreen('/admin/${screen}',` : 'await requireUser()'
    const sourceOf = (screen) => readFileSync(`${folder}/${screen}/page.tsx`, 'utf8').replace(/\(\s+/g, '(')
    expect(screens).toContain('bookings')
    expect(screens.filter((screen) => !sourceOf(screen).includes(guardOf(screen)))).toEqual([])
  })

  it('only these open for a therapist', () => {
    const closed = closedTo({ role: 'therapist', therapistId: 1 })
    expect(known.filter((screen) => !closed.includes(screen)).sort()).toEqual([
      'bookings',
      'bookings/[id]',
      'clients',
      'clients/[id]',
      'consultations/[id]',
      'dashboard',
      'diary',
      'profile',
    ])
  })

  it('all open for an admin, and these stay closed to staff', () => {
    expect(closedTo({ role: 'admin' })).toEqual([])
    expect(closedTo({ role: 'staff' })).toEqual([
      'changes',
      'clients/[id]/data',
      'consent',
      'consent/questionnaire',
      'consent/restricted',
      'data',
      'import',
      'inspection',
      'links',
      'memberships',
      'programs',
      'reports',
      'retention',
      'settings',
      'users',
      'website',
      'welcome',
      'welcome/[step]',
      'wording',
    ])
  })
})

it('the OpenAPI document names the permission of each call, and who may make it', async () => {
  const permissions = {}
  for (const call of CALLS) {
    const [method, pattern] = call.split(' ')
    const handler = (await loadRoute(PREFIX + pattern))[method]
    const document = openApiDocument([{ ...handler.description, method, path: '/' }])
    const { description, 'x-permission': permission } = document.paths['/'][method.toLowerCase()]
    const who = { therapist: 'Therapists, staff, and admins.', staff: 'Staff and admins.', admin: 'Admins.' }[
      WHO_MAY[call]
    ]
    expect(description).toContain(`Needs \`${permission}\`. ${who}`)
    expect(document['x-permissions']).toHaveProperty([permission])
    permissions[call] = permission
  }
  expect(permissions['GET bookings']).toBe('bookings:read')
})
