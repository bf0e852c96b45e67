"""`chartgate serve`: the HTTP service and the review page."""

import logging
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from chartgate.cli import engine_options
from chartgate.errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--store", required=True, type=Path, metavar="FILE", help="the SQLite file; made if absent")
    add("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    add("--port", type=int, default=8000, metavar="N", help="0 takes a free one (default: 8000)")
    add(
        "--audit-share",
        type=float,
        default=0.05,
        metavar="SHARE",
        help="the share of dictations drawn at random for a full review (default: 0.05)",
    )
    add("--tls-cert", type=Path, metavar="FILE", help="serve HTTPS with this PEM certificate")
    add("--tls-key", type=Path, metavar="FILE", help="its private key, if in a file of its own")
    engine_options.add_arguments(parser)


def run(args: Namespace) -> int:
    from chartgate.service import server, users
    from chartgate.service.app import create_app
    from chartgate.service.store import Store

    if not 0 <= args.audit_share <= 1:
        raise InputError(f"--audit-share must be from 0 to 1, not {args.audit_share}")
    if args.tls_key and not args.tls_cert:
        raise InputError("--tls-key needs --tls-cert")
    if args.save_run:
        raise InputError("--save-run is not for serve: /v1/extract stores nothing")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    server.log.setLevel(logging.INFO)
    with server.listen(args.host, args.port) as listener, Store(args.store) as store:
        app = create_app(store, lambda: engine_options.build_engine(args), args.audit_share)
        http = server.create_server(app, args.tls_cert, args.tls_key)
        if not any(valid for _, valid in users.list_users(store)):
            server.log.warning("Nobody can sign in yet: run `chartgate users add`.")
        if args.demo_gate:
            server.log.warning("The demo gate rests on synthetic dictations: not for patients.")
        if not args.audit_share:
            server.log.warning("Without an audit sample, nothing checks that the bound holds.")
        server.announce(listener, tls=bool(args.tls_cert))
        with suppress(KeyboardInterrupt):
            http.run([listener])
    return 0
