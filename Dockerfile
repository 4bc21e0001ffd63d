FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY Cargo.toml Cargo.lock README.md ./
COPY crates crates
COPY fonts fonts
COPY presets presets
COPY src src
RUN cargo build --release --locked

# The fonts and the page are in the binary, and it writes no file: run it with --read-only.
FROM debian:bookworm-slim
COPY --from=build /source/target/release/mazepress /usr/local/bin/mazepress
COPY LICENSE-* fonts/LICENSE-* crates/mazes/outlines/LICENSE-* crates/mazes/wordlists/LICENSE-* crates/mazes/wordlists/README.md /usr/share/doc/mazepress/
USER 65534:65534
ENV MAZEPRESS_BIND=0.0.0.0:8080
EXPOSE 8080
# The image has no curl, so bash asks.
HEALTHCHECK --interval=30s --timeout=5s CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/${MAZEPRESS_BIND##*:} && printf 'GET /healthz HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200 '"]
ENTRYPOINT ["mazepress"]
CMD ["serve"]
