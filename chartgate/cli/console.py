"""Messages and progress bars, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from chartgate.formats.display import printable

if TYPE_CHECKING:
    from rich.progress import Progress

Advance = Callable[[str, int, int | None], None]

_QUIET_SECONDS = 0.5


def say(message: str) -> None:
    """Ids and file names come from users' files, so their terminal escapes are spelled out."""
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def progress_bar(shown: bool = True) -> Iterator[Advance]:
    """Gives `advance(description, done, total)`. A bar appears on a terminal, if the work lasts."""
    shown = shown and sys.stderr.isatty()
    due = time.monotonic() + _QUIET_SECONDS
    bar: Progress | None = None

    def advance(description: str, done: int, total: int | None) -> None:
        nonlocal bar
        if not shown or time.monotonic() < due:
            return
        bar = bar or stack.enter_context(_new_bar())
        if bar.tasks and bar.tasks[0].description != description:
            bar.remove_task(bar.tasks[0].id)
        task = bar.tasks[0].id if bar.tasks else bar.add_task(description, total=total)
        bar.update(task, completed=done, total=total)

    with ExitStack() as stack:
        yield advance


def _new_bar() -> "Progress":
    from rich import progress
    from rich.console import Console

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
    )
