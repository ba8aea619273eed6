# The image holds the static binary, the roots that a database's TLS is checked against, and nothing else.
FROM docker.io/library/rust:1.96-bookworm AS build
WORKDIR /source
COPY . .
RUN mkdir -p /out/data && tar -xzf "$(scripts/package)" -C /out --strip-components 1

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/tilerace /tilerace
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
# The variable keeps --platform on for whoever gives a command of their own.
ENV TILERACE_CACHE_DIR=/data/cache TILERACE_PLATFORM=1
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=15s CMD ["/tilerace", "health", "--platform"]
ENTRYPOINT ["/tilerace"]
CMD ["serve", "--platform"]
