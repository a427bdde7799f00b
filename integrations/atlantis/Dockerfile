# To build this image, run `cargo xtask release` on Linux, and then from the repository's root:
#   docker build -f integrations/atlantis/Dockerfile target/release-assets
ARG IMAGE=ghcr.io/runatlantis/atlantis:v0.47.1
FROM $IMAGE
ARG ARCH=x86_64
# The follow-up plan takes its variables from the applied plan with jq.
USER root
RUN if command -v apk; then apk add --no-cache jq; else apt-get update && apt-get install -y jq; fi
USER atlantis
# The binary is owned by root, so that a provider running during the plan cannot replace it.
COPY --chown=0:0 --chmod=755 mergeproof-${ARCH}-linux /usr/local/bin/mergeproof
