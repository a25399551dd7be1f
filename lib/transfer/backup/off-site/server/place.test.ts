import { resolve } from 'node:path'
import { parsePlace } from './place'

const account = (user, password) => ({ user, password })

it.each([
  ['/mnt/backups/', { kind: 'folder', path: '/mnt/backups' }],
  ['../copies', { kind: 'folder', path: resolve('../copies') }],
  [' file:///mnt/my%20backups ', { kind: 'folder', path: '/mnt/my backups' }],
  [
    'https://anna:hush@dav.example/a/b',
    { kind: 'webdav', url: 'https://dav.example/a/b/', account: account('anna', 'hush') },
  ],
  [
    'https://anna@example.org:hush@100%@dav.example/',
    { url: 'https://dav.example/', account: account('anna@example.org', 'hush@100%') },
  ],
  [
    'davs://anna:hush%2F%23@dav.example/files/anna@example.org',
    { url: 'https://dav.example/files/anna@example.org/', account: account('anna', 'hush/#') },
  ],
  ['webdav://anna:hush@dav.example', { kind: 'webdav', url: 'https://dav.example/' }],
  ['http://nas:5005/copies', { kind: 'webdav', url: 'http://nas:5005/copies/', account: null }],
  [
    's3://KEY:hush/+=@s3.example/salon/a/b%20c/',
    { kind: 's3', url: 'https://s3.example/salon/', prefix: 'a/b c/', account: account('KEY', 'hush/+=') },
  ],
  [
    'S3://KEY:hush%2F@s3.example:8443/salon?region=fsn1',
    { url: 'https://s3.example:8443/salon/', prefix: '', region: 'fsn1', account: account('KEY', 'hush/') },
  ],
  ['s3://KEY:hush@s3.fr-par.cloud.example/salon', { region: 'fr-par' }],
  [
    's3://KEY:hush@salon.s3.eu-central-1.cloud.example/a',
    { url: 'https://salon.s3.eu-central-1.cloud.example/', prefix: 'a/', region: 'eu-central-1' },
  ],
  ['s3://KEY:hush@salon/a?endpoint=http://storage:9000', { url: 'http://storage:9000/salon/', prefix: 'a/' }],
  ['s3://KEY:hush@salon?endpoint=s3.example/', { url: 'https://s3.example/salon/' }],
  ['s3://KEY:hush@127.0.0.1:9000/salon', { url: 'http://127.0.0.1:9000/salon/' }],
  ['s3+https://KEY:hush@localhost:9000/salon', { url: 'https://localhost:9000/salon/' }],
  ['s3+http://KEY:hush@storage:9000/salon', { url: 'http://storage:9000/salon/' }],
])('reads %s', (value, expected) => {
  const place = parsePlace(value)
  expect(place).toMatchObject(expected)
  expect(place.label).not.toMatch(/hush|KEY/)
})

it.each([
  ['hush', 'must look like'],
  ['~/hush', 'must look like'],
  ['sftp://anna:hush@host.example/a', 'must look like'],
  ['file://hush/backups', 'three slashes'],
  ['https://hush@dav.example/a', 'both a user and a password'],
  ['https://anna:hush/more@dav.example/a', '%2F'],
  ['https://anna:12/hush@dav.example/a', '%2F'],
  ['https://anna:a@b/hush@dav.example/a', '%2F'],
  ['https://anna:12#hush@dav.example/a', '%23'],
  ['s3://salon/hush', 's3://KEY:SECRET@host'],
  ['s3://KEY:hush@salon/a', "provider's host"],
  ['s3://KEY:hush@s3.example', 'needs a bucket'],
  ['s3://KEY:hush@s3.example/salon?regoin=a', 'no other options'],
  ['s3://KEY:hush@salon?endpoint=ftp://s3.example', 'an endpoint such as'],
])('refuses %s without quoting it', (value, advice) => {
  expect(() => parsePlace(value)).toThrow(advice)
  expect(() => parsePlace(value)).toThrow(/^BACKUP_URL (?!.*hush)/)
})
