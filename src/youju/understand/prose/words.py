"""The lists in words.yaml, each as one pattern."""

import re
from functools import cache
from pathlib import Path

import yaml

from youju.files import read_text


@cache
def _lists() -> dict[str, str]:
    return yaml.safe_load(read_text(Path(__file__).with_name("words.yaml")))


@cache
def any_of(name: str) -> re.Pattern[str]:
    return re.compile("|".join(_lists()[name].split()))
