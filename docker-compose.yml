# Each is passed on from your shell or from .env, if it is set there. See docs/hosting.md.
x-settings: &settings
  PUBLIC_URL:
  TRUST_PROXY:
  FRAME_ANCESTORS:
  CORS_ORIGINS:
  TURN_SECONDS:
  GUEST_DAYS:
  STORAGE_MB:
  RATE_LIMIT:
  LOG_LEVEL:
  TYPESAFE_API_KEY:
  TYPESAFE_BASE_URL:

x-clustered: &clustered
  profiles: [cluster]
  build: .
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    <<: *settings
    DATABASE_URL: postgres://guildhall@postgres/guildhall
    # Kept out of the URL, where a / or a # in it would have to be escaped.
    PGPASSWORD: ${POSTGRES_PASSWORD:-}
    TRUST_PROXY: "true"

services:
  guildhall:
    build: .
    restart: unless-stopped
    ports:
      - "${PORT:-3000}:3000"
    volumes:
      - data:/data
      # To serve a game of your own, mount its file and name it in the command. Under /app, it can
      # import "guildhall/game".
      # - ./my-game.ts:/app/games/my-game.ts:ro
    # command: [serve, --game, games/my-game.ts]
    environment: *settings

  # POSTGRES_PASSWORD=… docker compose --profile cluster up proxy
  proxy:
    profiles: [cluster]
    image: caddy:2
    restart: unless-stopped
    depends_on: [one, two]
    ports:
      - "${PORT:-3000}:3000"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
  one: *clustered
  two: *clustered
  postgres:
    profiles: [cluster]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: guildhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, guildhall]
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
