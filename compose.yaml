# Two replicas on PostgreSQL, behind a proxy that gets its own certificate. See docs/hosting.md.
# Needs TELEGRAM_BOT_TOKEN, DOMAIN and POSTGRES_PASSWORD in .env.
services:
  bot:
    build: .
    command: ["run", "--webhook", "https://${DOMAIN:?set DOMAIN to this server's public name}/telegram"]
    env_file: .env
    environment:
      TUNEKIN_HOME: /data
      TUNEKIN_DATABASE_URL: postgresql://tunekin@database/tunekin
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    depends_on:
      database:
        condition: service_healthy
    deploy:
      replicas: 2
    init: true
    restart: unless-stopped
    stop_grace_period: 1m
    logging: &rotated
      driver: local

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: tunekin
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "tunekin"]
      interval: 5s
      retries: 12
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped
    logging: *rotated

  proxy:
    image: caddy:2
    configs:
      - source: proxy
        target: /etc/caddy/Caddyfile
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    restart: unless-stopped
    logging: *rotated

configs:
  proxy:
    content: |
      ${DOMAIN} {
        reverse_proxy /telegram {
          dynamic a bot 8080 {
            refresh 5s
          }
          lb_try_duration 5s
        }
      }

volumes:
  database:
  certificates:
