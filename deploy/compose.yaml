# The production stack behind TLS. docs/hosting/install.md says how to start it.
name: fifteen-two

x-site: &site
  build: { context: .., dockerfile: deploy/Containerfile }
  restart: unless-stopped
  init: true
  volumes: ["data:/data"]
  environment:
    DATABASE_URL: postgresql://cribbage:${DATABASE_PASSWORD:?set it in deploy/.env}@postgresql/cribbage
    REDIS_URL: redis://redis:6379/0
    CRIBBAGE_BEHIND_TLS_PROXY: "on"
    CRIBBAGE_ALLOWED_HOSTS: ${SITE:?set it in deploy/.env},web-1,web-2
    CRIBBAGE_TRUSTED_PROXIES: 172.31.152.0/24
    CRIBBAGE_METRICS_TOKEN: ${METRICS_TOKEN:-}

x-web: &web
  <<: *site
  depends_on:
    postgresql: { condition: service_healthy }
    redis: { condition: service_started }
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/alive')"]
    interval: 10s
    start_period: 2m

x-celery: &celery
  <<: *site
  depends_on:
    web-1: { condition: service_healthy } # by when the database is migrated

services:
  web-1: *web
  web-2: *web
  bots:
    <<: *celery
    command: celery -A config.celery worker -Q bots -n bots@%h
  chores:
    <<: *celery
    command: chrt --idle 0 celery -A config.celery worker -Q chores -n chores@%h
    cpu_shares: 2
  beat:
    <<: *celery
    command: celery -A config.celery beat

  postgresql:
    image: postgres:15
    restart: unless-stopped
    volumes: ["postgresql:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: cribbage
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cribbage]
      interval: 5s
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    environment:
      SITE: ${SITE}
      WEB_PROCESSES: web-1:8000 web-2:8000

networks:
  default:
    ipam:
      config: [{ subnet: 172.31.152.0/24 }]

volumes:
  certificates:
  data:
  postgresql:
