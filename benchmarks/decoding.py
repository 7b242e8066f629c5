"""How often a text file is read right, refused or misread, by its encoding and its shape.

    python benchmarks/decoding.py /usr/share/locale

Simplified Chinese is the built-in packs' examples. The other languages are the gettext catalogues in that folder.
"""

import argparse
import gettext
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from youju.errors import SetupError
from youju.files import decode

PACKS = Path(__file__).parents[1] / "src" / "youju" / "packs"
SURNAMES = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐韩冯邓曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈"
GIVEN = "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华玉兰婷宇浩欣怡梓涵轩诺晨博文佳琪鑫璐瑶皓昊"
RARE = "喆堃昇淼垚珺玥旻赟燊镕犇芃翀婧祎頔甯彧䶮𠮷㛃"
TYPOGRAPHY = ["it’s", "“gift”", "£12", "€30", "café", "5 – 7", "Müller", "José", "20°C", "naïve", "Acme®", "so…"]
ASCII = "# Where the business keeps its data, which is only ever read.\nfields: {name: {type: text}}\n" * 20
LANGUAGES = {
    "utf-8": ["simplified", "zh_TW", "english"],
    "utf-8-sig": ["simplified"],
    "utf-16": ["simplified"],
    "gb18030": ["simplified", "names", "rare names", "zh_TW"],
    "cp950": ["zh_TW"],
    "cp1252": ["english", "fr", "de", "es"],
    "cp932": ["ja"],
    "cp949": ["ko"],
}
Pick = Callable[[], str]
SHAPES: dict[str, Callable[[Pick], str]] = {
    "a word in YAML": lambda pick: f"{ASCII}label: {word_of(pick())}\n",
    "one line": lambda pick: f"{pick()}\n",
    "CSV, 2 lines": lambda pick: f"id,text\n1,{pick()}\n",
    "CSV, 6 lines": lambda pick: "id,text\n" + "".join(f"{row},{pick()}\n" for row in range(5)),
    "CSV, 50 lines": lambda pick: "id,text\n" + "".join(f"{row},{pick()}\n" for row in range(49)),
}


def word_of(line: str) -> str:
    found = re.search(r"[A-Za-z]*[^\0-~]{1,4}[a-z]*", line)
    return found[0] if found else line


def lines_of(language: str, locales: Path, chance: random.Random) -> list[str]:
    if language == "simplified":
        files = sorted(PACKS.glob("*/skills/*/examples.txt"))
        return [line for file in files for line in file.read_text("utf-8").splitlines() if "{" not in line]
    if language.endswith("names"):
        last = RARE if language == "rare names" else GIVEN
        return [chance.choice(SURNAMES) + chance.choice(["", *GIVEN]) + chance.choice(last) for _ in range(5000)]
    pairs: list[tuple[object, str]] = []
    for path in sorted((locales / ("de" if language == "english" else language)).glob("*/*.mo")):
        with suppress(OSError, ValueError, IndexError), path.open("rb") as file:
            pairs += [] if path.name.startswith("iso") else vars(gettext.GNUTranslations(file))["_catalog"].items()
    if language == "english":
        return [f"{chance.choice(TYPOGRAPHY)} {source}" for source, _ in pairs if isinstance(source, str)]
    return [translation for _, translation in pairs]


def samples(locales: Path, each: int, seed: int) -> Iterator[tuple[str, str, str, bytes]]:
    """The encoding with the language, the shape, the text and its bytes."""
    chance = random.Random(seed)
    for encoding, languages in LANGUAGES.items():
        for language in languages:
            lines = [
                line
                for line in lines_of(language, locales, chance)
                if line.isprintable() and not line.isascii() and len(line) < 60
                if line.encode(encoding, "replace").decode(encoding) == line
            ]
            for shape, make in SHAPES.items():
                for _ in range(each):
                    text = make(partial(chance.choice, lines))
                    yield f"{encoding}, {language}", shape, text, text.encode(encoding)


def outcome(text: str, content: bytes) -> str:
    try:
        return "right" if decode(content, "") == text else "misread"
    except SetupError:
        return "refused"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("locales", type=Path)
    parser.add_argument("--each", type=int, default=200, help="samples of each shape in each language")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    counts = Counter(
        (kind, shape, outcome(text, content))
        for kind, shape, text, content in samples(given.locales, given.each, given.seed)
    )
    print(f"{f'misread / refused, of {given.each}':28}", *(f"{shape:>15}" for shape in SHAPES))
    for kind in dict.fromkeys(kind for kind, _, _ in counts):
        cells = (f"{counts[kind, shape, 'misread']} / {counts[kind, shape, 'refused']}" for shape in SHAPES)
        print(f"{kind:28}", *(f"{cell:>15}" for cell in cells))


if __name__ == "__main__":
    main()
