"""Free text mapped to codes: how often rightly, and how quickly in a large table.

python -m benchmarks.terminology [--terms N]

The large table is the example one among made-up terms that share its words.
"""

import argparse
import csv
import random
import tempfile
import time
from pathlib import Path

from chartgate.semantic.embeddings import DEFAULT_MODEL, NO_MODEL
from chartgate.semantic.terminology import Terminology

EXAMPLES = Path(__file__).resolve().parents[1] / "examples/terminology"
SYLLABLES = [consonant + vowel for consonant in "bcdfglmnprstvz" for vowel in "aeiou"]


def rows(name):
    with (EXAMPLES / name).open(encoding="utf-8", newline="") as stream:
        return list(csv.reader(stream))


def write_table(path, size):
    chance, table = random.Random(0), rows("codes.csv")
    real = sorted({word for _, term, _ in table[1:] for word in term.lower().split()})
    made_up = ["".join(chance.choices(SYLLABLES, k=4)) for _ in range(size // 3 + 1)]

    def term():
        return " ".join([*chance.sample(real, 2), *chance.choices(made_up, k=chance.randint(1, 2))])

    table += [[f"X{number}", term(), term()] for number in range(size + 1 - len(table))]
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(table)


def measure(path, model):
    values = rows("values.csv")[1:]
    began = time.process_time()
    terminology = Terminology.read(path, embeddings=model)
    loaded = time.process_time()
    found = [(true, [code.code for code in terminology.look_up(text)]) for text, true in values]
    each = (time.process_time() - loaded) / len(values)
    right = sum(codes == [true] for true, codes in found)
    wrong = sum(codes not in ([], [true]) for true, codes in found)
    return (
        f"{right} of {sum(bool(true) for true, _ in found)} | {wrong} of {len(values)} | "
        f"{loaded - began:.2f} s | {each * 1000:.2f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--terms", type=int, default=100_000, help="each has a synonym too")
    size = parser.parse_args().terms
    print("| Terms | Matching | Coded rightly | Coded wrongly | CPU to load | CPU a value |")
    print("|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        write_table(large := Path(folder, "codes.csv"), size)
        for count, path in ((len(rows("codes.csv")) - 1, EXAMPLES / "codes.csv"), (size, large)):
            for matching, model in (("words", NO_MODEL), ("embeddings", DEFAULT_MODEL)):
                print(f"| {count:,} | {matching} | {measure(path, model)} |")


if __name__ == "__main__":
    main()
