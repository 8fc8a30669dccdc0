# Put POSTGRES_PASSWORD (letters and digits) and FK_PUBLIC_URL in deploy/.env, then:
#   docker compose --file deploy/compose.yaml up --build --detach
# The site's log has the link that creates its owner.
name: finders-keepers

services:
  site:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DATABASE_URL: postgres://finders_keepers:${POSTGRES_PASSWORD:?}@database/finders_keepers
      FK_PUBLIC_URL: ${FK_PUBLIC_URL:-http://localhost:8001}
      # A proxy on the host is seen as the network's gateway.
      FK_TRUSTED_PROXIES: 172.30.77.1
      TZ: ${TZ:-UTC}
    ports:
      - 127.0.0.1:8001:8000
    volumes:
      - site:/data
    depends_on:
      database:
        condition: service_healthy
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    restart: unless-stopped

  database:
    image: postgres:17
    user: postgres
    environment:
      POSTGRES_USER: finders_keepers
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, finders_keepers]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  site:
  database:

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.77.0/24
          gateway: 172.30.77.1
