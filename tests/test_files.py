import os
import stat

import pytest

from chartgate.errors import InputError
from chartgate.files import (
    MAX_DEPTH,
    atomic_write,
    load_json,
    load_yaml,
    read_text,
    refuse_replacing,
)


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "file"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_in_the_usual_encodings(saved, encoding):
    assert read_text(saved("37 °C, he’s well\r\n".encode(encoding))) == "37 °C, he’s well\r\n"


def test_unreadable_files_name_their_cause(saved, tmp_path):
    for path, cause in [(tmp_path / "absent", "No such file"), (tmp_path, "directory")]:
        with pytest.raises(InputError, match=cause):
            read_text(path)
    with pytest.raises(InputError, match="zero bytes"):
        read_text(saved(b"PK\x03\x04\0\0"))
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_text(saved(b"a" * (1 << 20) + b"a"), 1 << 20)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": 1,\n "b": }', "line 2: not valid JSON"),
        ("[1,\n]", "comma"),
        (" \n", "it is empty"),
        ("```json\n[1]\n```", "line 1: .* Markdown fence"),
        ("[1,\n // two\n 2]", "line 2: .* comment at column 2"),
        ("{'a': 1}", "straight double quote"),
        ('{"a": “b”}', "straight double quote"),
        ('{"a": 1, "a": 2}', "same key twice"),
        ("[1]\n[2]", "line 2: .* more follows"),
        ("[" + "{}," * 1_000_000 + "{}]", "limit of 1,000,000 objects"),
        ("9" * 5000, "too many digits"),
        ("[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1), "nested more than"),
        ("[" * 100_000, "nested more than"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_json(saved, text, cause):
    with pytest.raises(InputError, match=cause):
        load_json(saved(text))


@pytest.mark.parametrize("load", [load_json, load_yaml])
def test_nesting_up_to_the_limit_is_read(saved, load):
    assert str(load(saved("[" * MAX_DEPTH + "]" * MAX_DEPTH))).count("[") == MAX_DEPTH


def test_yaml_keeps_words_and_padded_numbers_as_text(saved):
    path = saved("[Yes, No, off, 03, '7', 12:30, 2027-01-02, 7, 1.5, true, null]")
    assert load_yaml(path) == [
        *["Yes", "No", "off", "03", "7", "12:30", "2027-01-02"],
        7,
        1.5,
        True,
        None,
    ]
    assert load_yaml(path, as_typed=True)[-4:] == ["7", "1.5", "true", None]


def test_yaml_pasted_with_no_break_spaces(saved):
    assert load_yaml(saved("pattern:\xa0weak\xa0thrill")) == {"pattern": "weak thrill"}
    pasted = saved("-\xa0id:\xa0a\n\xa0\xa0name: Left\xa0arm")
    assert load_yaml(pasted, as_typed=True) == [{"id": "a", "name": "Left\xa0arm"}]


def test_yaml_takes_ordinary_aliases(saved):
    path = saved("base: &base {type: NUMERIC}\nrow: {<<: *base, name: Pulse}")
    assert load_yaml(path)["row"] == {"type": "NUMERIC", "name": "Pulse"}


def chain(first, link, length):
    links = (f"a{n + 1}: &a{n + 1} {link.replace('@', f'*a{n}')}" for n in range(length))
    return "\n".join([f"a0: &a0 {first}", *links])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (chain("[x]", "[@, @, @, @, @, @, @, @, @]", 12), "aliases expanded"),
        (chain("{k: v}", "{<<: [@, @, @, @]}", 25), "aliases expanded"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1000}]", "aliases expanded"),
        (chain("[x]", "[@]", 100), "nested more than"),
        ("&a [*a]", "contains itself"),
        ("[" * 100_000, "nested more than|nesting depth"),
        ("a: 1\nb: 2\na: 3", "line 3: .*'a' appears twice"),
        ("a:\n\t- 1", "spaces, not tabs"),
        ("a: !!python/name:math.pi", "constructor"),
        ("a: !!int x", "does not fit its tag"),
        ("a: \x07", "control character"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_yaml(saved, text, cause):
    with pytest.raises(InputError, match=cause):
        load_yaml(saved(text))


@pytest.mark.parametrize("error", [OSError, KeyboardInterrupt])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(saved, error):
    path = saved("old")
    with pytest.raises(error), atomic_write(path) as stream:
        stream.write("new")
        raise error
    assert path.read_text() == "old"
    assert os.listdir(path.parent) == [path.name]


@pytest.mark.parametrize(("private", "mode"), [(False, 0o664), (True, 0o600)])
def test_a_write_follows_a_link_and_keeps_permissions(saved, tmp_path, private, mode):
    path, link = saved("old"), tmp_path / "link"
    path.chmod(0o664)
    link.symlink_to(path)
    with atomic_write(link, private=private) as stream:
        stream.write("new")
    assert link.is_symlink()
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("new", mode)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        with atomic_write(pipe) as stream:
            stream.write("new")
        assert reader.read() == "new"


def test_an_input_is_known_by_any_name(saved, tmp_path):
    path = saved("old")
    (tmp_path / "soft").symlink_to(path)
    (tmp_path / "hard").hardlink_to(path)
    for name in ("file", "soft", "hard"):
        with pytest.raises(InputError, match="also an input"):
            refuse_replacing(tmp_path / name, [None, "-", path])
    refuse_replacing(tmp_path / "other", [path])
