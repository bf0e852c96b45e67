"""Users, their tokens and their browser sessions. Secrets are stored only as hashes."""

import hashlib
import re
import secrets
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

from chartgate.errors import InputError
from chartgate.service import trail
from chartgate.service.store import Store, timestamp

SESSION_LENGTH = timedelta(hours=12)
NAME = re.compile(r"\w[\w .@+'-]{0,99}")


class Role(StrEnum):
    """Each role may do all that the ones before it may."""

    CLIENT = "client"
    REVIEWER = "reviewer"
    ADMIN = "admin"


class User(NamedTuple):
    name: str
    role: Role

    def acts_as(self, role: Role) -> bool:
        return list(Role).index(self.role) >= list(Role).index(role)


def digest(secret: str) -> str:
    """Secrets are 256 random bits, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


def add_user(store: Store, name: str, role: Role) -> str:
    """Returns the user's token. A revoked name may be added again."""
    if not NAME.fullmatch(name):
        raise InputError("a name is 1 to 100 letters, digits, spaces or . @ + ' - _")
    token = f"cg_{secrets.token_urlsafe(32)}"
    with store.write() as db:
        added = db.execute(
            "INSERT INTO users VALUES (?, ?, ?, ?) ON CONFLICT (name) DO UPDATE"
            " SET role = excluded.role, token_hash = excluded.token_hash WHERE token_hash IS NULL",
            (name, role.value, digest(token), timestamp()),
        )
        if not added.rowcount:
            raise InputError(f"user {name!r} exists; revoke it first to issue a new token")
        trail.record(db, "add_user", {"name": name, "role": role.value})
    return token


def revoke_user(store: Store, name: str) -> None:
    """Ends the token and its sessions at once, in a running service too."""
    with store.write() as db:
        query = "UPDATE users SET token_hash = NULL WHERE name = ?"
        if not NAME.fullmatch(name) or not db.execute(query, (name,)).rowcount:
            raise InputError(f"there is no user {name!r}")
        trail.record(db, "revoke_user", {"name": name})


def list_users(store: Store) -> list[tuple[User, bool]]:
    """Each user, and whether its token is still valid."""
    with store.read() as db:
        rows = db.execute("SELECT name, role, token_hash IS NOT NULL FROM users ORDER BY name")
        return [(User(name, Role(role)), bool(valid)) for name, role, valid in rows]


def user_of_token(store: Store, token: str) -> User | None:
    return _find(store, "SELECT name, role FROM users WHERE token_hash = ?", digest(token))


def user_of_session(store: Store, secret: str) -> User | None:
    query = (
        "SELECT name, role FROM sessions JOIN users USING (token_hash)"
        " WHERE secret_hash = ? AND expires_at > ?"
    )
    return _find(store, query, digest(secret), timestamp())


def open_session(store: Store, token: str) -> str:
    secret = secrets.token_urlsafe(32)
    with store.write() as db:
        db.execute("DELETE FROM sessions WHERE expires_at <= ?", (timestamp(),))
        db.execute(
            "INSERT INTO sessions VALUES (?, ?, ?)",
            (digest(secret), digest(token), timestamp(SESSION_LENGTH)),
        )
    return secret


def close_session(store: Store, secret: str) -> None:
    with store.write() as db:
        db.execute("DELETE FROM sessions WHERE secret_hash = ?", (digest(secret),))


def _find(store: Store, query: str, *parameters: str) -> User | None:
    with store.read() as db:
        row = db.execute(query, parameters).fetchone()
    return User(row["name"], Role(row["role"])) if row else None
