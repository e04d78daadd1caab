# Two servers, Redis and nginx:
#   CROWSNEST_INSTRUCTOR_KEY=... CROWSNEST_PUBLIC_URL=http://host:8080 docker compose -f docs/deploy/compose.yaml up --build

name: crowsnest

x-many-files: &many-files
  nofile: { soft: 100000, hard: 100000 }

services:
  crowsnest:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    environment:
      CROWSNEST_REDIS: redis://redis:6379
      CROWSNEST_TRUST_PROXY: "true"
      CROWSNEST_INSTRUCTOR_KEY: ${CROWSNEST_INSTRUCTOR_KEY:?choose a long random key}
      CROWSNEST_PUBLIC_URL: ${CROWSNEST_PUBLIC_URL:?give the address that students will open}
    ulimits: *many-files
    depends_on:
      redis: { condition: service_healthy }
    restart: unless-stopped
    deploy: { replicas: 2 }

  redis:
    image: redis:7
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: [redis:/data]
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 2s
    restart: unless-stopped

  nginx:
    image: nginx:stable
    ports: ["8080:80"]
    volumes:
      - ./nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./nginx-balancer.conf:/etc/nginx/crowsnest.conf:ro
    ulimits: *many-files
    depends_on: [crowsnest]
    restart: unless-stopped

volumes:
  redis:
