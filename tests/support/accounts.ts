import sharp from 'sharp'

export const NEW_PASSWORD = 'green linen window 73'
export const STAFF = 'staff@example.org'

export function multipart(fields) {
  const data = new FormData()
  for (const [name, value] of Object.entries(fields)) if (value !== undefined) data.set(name, value)
  return data
}

export function portrait() {
  return sharp({ create: { width: 200, height: 260, channels: 3, background: '#b08a8f' } })
    .png()
    .toBuffer()
}

export const editUser = (admin, fields) => admin.post('/api/admin/users/update', multipart(fields))
export const editProfile = (user, fields) => user.post('/api/admin/profile/update', multipart(fields))

export async function statusOf(caller) {
  return (await caller.get('/api/auth/me')).status
}

export async function linkToken(admin, userId) {
  const { body } = await admin.post('/api/admin/users/password-link', { userId })
  return new URL(body.url).searchParams.get('token')
}
