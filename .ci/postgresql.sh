# Sourced by .ci/run. Starts a throwaway PostgreSQL on loopback until the script ends, and sets POSTGRESQL_URL.

pg_bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
pg_dir=$(mktemp -d)
pg_port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => s.close(console.log(String(s.address().port))))')

# PostgreSQL refuses to run as root.
if [ "$(id -u)" = 0 ]; then
  chown postgres "$pg_dir"
  as_owner() { (cd "$pg_dir" && runuser -u postgres -- "$@"); }
else
  as_owner() { "$@"; }
fi

as_owner "$pg_bin/initdb" --auth trust --username postgres --encoding UTF8 --locale C.UTF-8 --no-sync "$pg_dir/data" >/dev/null
as_owner "$pg_bin/pg_ctl" start --silent --wait -D "$pg_dir/data" -l "$pg_dir/log" \
  -o "-p $pg_port -k $pg_dir -c listen_addresses=127.0.0.1 -c fsync=off"
trap 'as_owner "$pg_bin/pg_ctl" stop --silent -m immediate -D "$pg_dir/data"; rm -rf "$pg_dir"' EXIT
as_owner "$pg_bin/createdb" -h 127.0.0.1 -p "$pg_port" -U postgres scratch

POSTGRESQL_URL="postgresql://postgres@127.0.0.1:$pg_port"
