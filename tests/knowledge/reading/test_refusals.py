import pytest
from support.documents import locked_office_file, pdf, repacked, word, workbook

from youju.knowledge.reading import MOST_BYTES, Unreadable, read_passages
from youju.knowledge.reading.refusals import MOST_PAGES, MOST_PASSAGES, MOST_UNPACKED_BYTES

SHEET = "xl/worksheets/sheet1.xml"


def book(value=180):
    return workbook({"s": [["城市", "标准"], ["宁波", value]]})


def far_cell(xml):
    return xml.replace(b'"B2"', b'"XFD1048576"')


CASES = [
    ("a.txt", lambda: b"", "file_empty", "no text"),
    ("a.md", lambda: b"\xef\xbb\xbf \r\n", "file_empty", "no text"),
    ("a.csv", lambda: b",,\n,,\n", "file_empty", "no text"),
    ("a.pdf", lambda: pdf("", ""), "file_empty", "no text"),
    ("a.docx", word, "file_empty", "no text"),
    ("a.xlsx", lambda: workbook({"s": []}), "file_empty", "no text"),
    ("a.pdf", lambda: pdf("规则。", password="secret"), "file_encrypted", "without the password"),
    ("a.docx", locked_office_file, "file_encrypted", "without the password"),
    ("a.xlsx", locked_office_file, "file_encrypted", "without the password"),
    ("a.pdf", lambda: pdf("规则。")[:-300], "file_damaged", "incomplete PDF"),
    ("a.pdf", lambda: b"%PDF-1.7\nnothing\n%%EOF", "file_damaged", "incomplete PDF"),
    ("a.docx", lambda: word("规则。")[:-300], "file_damaged", "incomplete"),
    ("a.docx", lambda: repacked(word("规则。"), "word/document.xml", lambda xml: xml[:-30]), "file_damaged", "Word"),
    ("a.xlsx", lambda: repacked(book(), SHEET, lambda xml: xml[:-200]), "file_damaged", "workbook"),
    ("a.xlsx", lambda: book("=100+80"), "file_damaged", "formula in B2"),
    ("a.pdf", lambda: "规则。".encode(), "file_damaged", "not a .pdf"),
    ("a.txt", lambda: bytes(range(255)), "file_damaged", "not text"),
    ("a.csv", lambda: "城市,标准\n宁波,1,200元\n杭州,300".encode(), "file_damaged", "row 2 has more cells"),
    ("a.csv", lambda: '问,答\n甲,"乙\n丙,丁'.encode(), "file_damaged", "row 2 is broken"),
    ("a.pdf", lambda: b"\x89PNG\r\n", "file_scanned", "OCR"),
    ("a.doc", lambda: b"old", "file_unsupported", "save it as .docx"),
    ("a.WPS", lambda: b"old", "file_unsupported", "save it as .docx"),
    ("a.docx", lambda: locked_office_file()[:512], "file_unsupported", "old Office"),
    ("a.csv", book, "file_unsupported", "really a .xlsx"),
    ("a.txt", lambda: pdf("规则。"), "file_unsupported", "really a .pdf"),
    ("a.exe", lambda: b"MZ", "file_unsupported", ".pdf, .docx"),
    ("a.txt", lambda: bytes(MOST_BYTES + 1), "file_too_large", "bytes"),
    ("a.xlsx", lambda: repacked(book(), SHEET, lambda _: bytes(MOST_UNPACKED_BYTES)), "file_too_large", "unpacked"),
    ("a.xlsx", lambda: repacked(book(), SHEET, far_cell), "file_too_large", "cells"),
    ("a.pdf", lambda: pdf(*[""] * (MOST_PAGES + 1)), "file_too_large", "pages"),
    ("a.csv", lambda: b"a,b\n" + b"x,1\n" * (MOST_PASSAGES + 1), "file_too_large", "100,000"),
]


@pytest.mark.parametrize(("name", "build", "code", "cause"), CASES, ids=[f"{case[0]} {case[3]}" for case in CASES])
def test_a_bad_file_is_refused_with_its_name_and_the_cause(name, build, code, cause):
    with pytest.raises(Unreadable) as refusal:
        read_passages(name, build())
    assert refusal.value.code == code
    assert str(refusal.value).startswith(f"{name}: ")
    assert cause in str(refusal.value)
