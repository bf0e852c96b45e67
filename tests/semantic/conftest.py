import pytest

from chartgate.cli.main import main
from chartgate.semantic.embeddings import DEFAULT_MODEL, NO_MODEL, choose_embedder


@pytest.fixture(scope="session")
def model(unavailable):
    embedder, remedy = choose_embedder(None)
    if embedder is None:
        unavailable(f"needs the embedding model: {remedy}")
    return DEFAULT_MODEL


@pytest.fixture(params=["words", "embeddings"])
def matching(request):
    return NO_MODEL if request.param == "words" else request.getfixturevalue("model")


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command that must succeed, in an empty folder, and gives what it printed."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        status, printed = main(list(map(str, arguments))), capsys.readouterr()
        assert status == 0, printed.err
        return printed.out

    return command
