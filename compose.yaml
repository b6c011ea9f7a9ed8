# docker compose up --detach --build
services:
  duebot:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    env_file:
      - path: .env
        format: raw # so that a $ stays as written
    volumes:
      - data:/data
      - type: bind
        source: ./assistant.profile.yml
        target: /data/assistant.profile.yml
        read_only: true
        bind:
          create_host_path: false

volumes:
  data:
