# One machine, with SQLite and daily backups in a volume. It serves plain HTTP on port 8080, or, with TILERACE_DOMAIN
# set, HTTPS on 443.
name: tilerace
services:
  tilerace:
    build: ..
    image: tilerace
    restart: unless-stopped
    read_only: true
    environment:
      # One that has no value here is passed on from the shell, if it is set there.
      TILERACE_DOMAIN:
      TILERACE_CONTACT:
      TILERACE_KEEP_DAYS:
      TILERACE_BACKUP_DIR: /data/backups
    ports: ["80:80", "443:443", "8080:8080"]
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 0
    ulimits:
      nofile: 200000
    volumes: ["data:/data"]
volumes:
  data:
