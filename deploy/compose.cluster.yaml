# Three nodes behind Caddy, with PostgreSQL and NATS, which only they can reach.
name: tilerace-cluster
x-node: &node
  build: ..
  restart: unless-stopped
  read_only: true
  environment:
    TILERACE_DATABASE: postgres://tilerace:${POSTGRES_PASSWORD:?set it, to letters and digits}@postgres/tilerace
    TILERACE_NATS: nats://nats:4222
    TILERACE_TRUSTED_PROXY: 172.29.83.0/24
    TILERACE_CONTACT:
    TILERACE_KEEP_DAYS:
  ulimits:
    nofile: 200000
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_started }
services:
  node1: *node
  node2: *node
  node3: *node
  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${TILERACE_DOMAIN:?set it to the name that leads to this machine}
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile.cluster:/etc/caddy/Caddyfile:ro", "certificates:/data"]
  postgres:
    image: docker.io/library/postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tilerace
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "tilerace"]
      interval: 2s
      retries: 30
    volumes: ["database:/var/lib/postgresql/data"]
  nats:
    image: docker.io/library/nats:2
    restart: unless-stopped
networks:
  default:
    ipam:
      config: [{ subnet: 172.29.83.0/24 }]
volumes:
  certificates:
  database:
