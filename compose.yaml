# Untried. See docs/hosting.md.
services:
  proxy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN:?} --to game:8712
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    restart: unless-stopped

  game:
    build: .
    command: ["--public-url=https://${DOMAIN:?}", "--trusted-proxy=172.29.87.0/24"]
    environment:
      MEXICAN_TRAIN_DATABASE: postgresql://trains@database/trains
      PGPASSWORD: ${DATABASE_PASSWORD:?}
    volumes: [cache:/data]
    depends_on:
      database: { condition: service_healthy }
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: trains
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes: [games:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username trains
      interval: 5s
    restart: unless-stopped

networks:
  default:
    # Without it, Docker relays all who come by IPv6 from one address, and they share its limits.
    enable_ipv6: true
    ipam:
      config: [{ subnet: 172.29.87.0/24 }, { subnet: "fd6d:7472:6169::/64" }]

volumes:
  certificates:
  cache:
  games:
