# From the repository's root: docker build -f docs/deploy/Dockerfile -t crowsnest .

FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/maps maps
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production CROWSNEST_LAN=true CROWSNEST_DATA=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s CMD ["node", "-e", "fetch('http://127.0.0.1:3000/healthz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/server/cli/main.js"]
CMD ["serve"]
