# See docs/running.md. The health check is the image's own.
name: clipfaq
services:
  clipfaq:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    env_file:
      - path: .env
        required: false
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # rotates by itself
volumes:
  data:
