"""`chartgate users`: who may use the service."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from chartgate.errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    add = actions.add_parser("add", help="add a user and print its token")
    add.add_argument("name", metavar="NAME")
    add.add_argument(
        "--role",
        required=True,
        choices=("admin", "reviewer", "client"),
        help="a client submits, a reviewer also decides, an admin also runs the service",
    )
    revoke = actions.add_parser("revoke", help="end a user's token and sessions")
    revoke.add_argument("name", metavar="NAME")
    listing = actions.add_parser("list", help="list users")
    for action in (add, revoke, listing):
        action.add_argument(
            "--store", required=True, type=Path, metavar="FILE", help="the service's SQLite file"
        )


def run(args: Namespace) -> int:
    from chartgate.service import users
    from chartgate.service.store import Store

    if args.action != "add" and not args.store.exists():
        raise InputError(f"{args.store}: no such store")
    with Store(args.store) as store:
        if args.action == "add":
            token = users.add_user(store, args.name, users.Role(args.role))
            print(f"Added {args.name} as {args.role}. The token is shown once:", file=sys.stderr)
            print(token)
        elif args.action == "revoke":
            users.revoke_user(store, args.name)
            print(f"Revoked {args.name}.", file=sys.stderr)
        else:
            for user, valid in users.list_users(store):
                print(user.name, user.role, "active" if valid else "revoked", sep="\t")
    return 0
