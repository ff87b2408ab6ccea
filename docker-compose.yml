services:
  guildhall:
    build: .
    restart: unless-stopped
    ports:
      - "${PORT:-3000}:3000"
    volumes:
      - data:/data
    # Each is passed on from your shell or from .env, if it is set there. See docs/settings.md.
    environment:
      - PUBLIC_URL
      - TRUST_PROXY
      - FRAME_ANCESTORS
      - CORS_ORIGINS
      - TURN_SECONDS
      - RATE_LIMIT
      - LOG_LEVEL

volumes:
  data:
