"""How long large documents take to read.

python benchmarks/reading.py [--pages 500] [--rows 50000] [--keep FOLDER]

The files are made up here: pages full of rules with a ruled table on every fifth, and rows of eight cells.
"""

import argparse
import sys
import time
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from youju.knowledge.reading import read_passages

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.documents import pdf, word, workbook, write

RULE = "休息日加班且不能安排补休的，按本人小时工资的200%支付加班费；法定节假日加班的，按300%支付，不得以补休代替。"
HEADER = ["编号", "城市", "岗位", "住宿", "餐费", "比例", "生效日期", "备注"]


def rules(page: int) -> list[str]:
    return [f"第{page * 18 + number}条 {RULE}" for number in range(18)]


def draw(canvas: Any, page: int) -> None:
    canvas.drawString(280, 40, f"第 {page + 1} 页")
    if page % 5:
        write(canvas, "\n".join(rules(page)), top=730)
        return
    canvas.grid([72 + 90 * column for column in range(6)], [730 - 20 * row for row in range(31)])
    for row in range(30):
        for column in range(5):
            canvas.drawString(76 + 90 * column, 715 - 20 * row, f"项{page}-{row}" if row else HEADER[column])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=500)
    parser.add_argument("--rows", type=int, default=50_000)
    parser.add_argument("--keep", type=Path, help="a folder to write the files to")
    options = parser.parse_args()
    body = ([f"N{n}", "宁波", "店员", n, 50.5, 0.15, date(2026, 3, 8), "含早餐"] for n in range(options.rows))
    rows = [HEADER, *body]
    files = {
        "rules.pdf": pdf(*(partial(draw, page=page) for page in range(options.pages))),
        "rules.docx": word(*(rule for page in range(options.pages) for rule in rules(page))),
        "rows.xlsx": workbook({"标准": rows}),
        "rows.csv": "\n".join(",".join(map(str, row)) for row in rows).encode("gbk"),
    }
    for name, content in files.items():
        if options.keep:
            (options.keep / name).write_bytes(content)
        began, cpu = time.perf_counter(), time.process_time()
        count = len(read_passages(name, content))
        print(
            f"{name}: {count} passages in {time.perf_counter() - began:.1f} s ({time.process_time() - cpu:.1f} s CPU)"
        )


if __name__ == "__main__":
    main()
