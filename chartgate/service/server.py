"""Listening: the socket, TLS and the log."""

import ipaddress
import logging
import socket
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from chartgate.errors import InputError

log = logging.getLogger("chartgate.service")


def listen(host: str, port: int) -> socket.socket:
    """Port 0 takes any free one."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, OverflowError) as error:
        raise InputError(f"cannot listen on {host} port {port}: {error}") from None
    # Connections inherit this. Without it, a reply's body waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def create_server(
    app: ASGIApp, certificate: Path | None = None, key: Path | None = None
) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        access_log=False,  # It prints paths and queries. The guard logs without them.
        log_config=None,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=10,
        ssl_certfile=certificate,
        ssl_keyfile=key,
    )
    try:
        config.load()
    except OSError as error:
        raise InputError(f"cannot use the TLS certificate and key: {error.strerror}") from None
    return uvicorn.Server(config)


def announce(listener: socket.socket, tls: bool) -> None:
    host, port = listener.getsockname()[:2]
    if not tls and not ipaddress.ip_address(host).is_loopback:
        log.warning("Other machines can connect, unencrypted: use --tls-cert or a TLS proxy.")
    address = f"[{host}]" if ":" in host else host
    log.info("Serving on %s://%s:%d", "https" if tls else "http", address, port)
