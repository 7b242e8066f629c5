"""The two libraries of the releases' tests, with seats to book, hand-offs, and readers to ask about them."""

from itertools import count
from unittest.mock import patch

from releases.town import Town

from youju.distillation.distiller import Distiller
from youju.samples import open_sandbox

SEATS = """
CREATE TABLE seats (id INTEGER PRIMARY KEY, reader_id INTEGER, room TEXT, day DATE);
INSERT INTO seats VALUES (1, 1, '南阅览室', '2026-03-21'), (2, 2, '北阅览室', '2026-04-02'),
    (3, 3, '别馆阅览室', '2026-03-21');
"""
SEAT = """  seat:
    label: 座位预约
    table: seats
    owned_through: reader
    relations:
      reader: {to: reader, by: reader_id}
    fields:
      reader_name: {from: reader.name}
      room: {label: 阅览室}
      day: {label: 日期, type: date}

entities:"""
PEOPLE = """
INSERT INTO readers VALUES (4, 1, '闻人镜澄', '13900000004'), (5, 1, '高峰', '13900000005');
INSERT INTO accounts VALUES ('li', '李四', 'reader', 1, 2), ('wen', '闻人镜澄', 'reader', 1, 4),
    ('reader2', '李四', 'reader', 2, 3);
"""
HAND_OFF = "handoff: {to: [librarian], within: 4h, after_misses: 2, instead: {投诉: [head]}}\nfollow_up:"
ABOUT_SEATS = {
    "reader": ["我预约的座位在哪", "座位预约成功了吗"],
    "li": ["我预约的座位是哪个", "下周预约的座位在哪"],
    "wen": ["看下预约的座位"],
    "librarian": ["李四预约的座位是哪个"],
}
ABOUT_PARKING = {
    "reader": ["停车怎么收费"],
    "li": ["停车收费吗"],
    "wen": ["门口停车收费标准"],
    "head": ["停车收费多少"],
}


class Quarter(Town):
    """Its gate and its casting run in this process."""

    def __init__(self, folder, models, store=None):
        super().__init__(folder, models, store)
        self.edit("ontology.yaml", "entities:", SEAT)
        self.edit("demo/schema.sql", "INSERT INTO accounts", SEATS + "INSERT INTO accounts")
        self.edit("people.yaml", "follow_up:", HAND_OFF)
        self.sql(SEATS + PEOPLE)
        self.enter_context(patch("youju.distillation.casting.apart", lambda work, _: work(open_sandbox)))
        # A cluster's id names its skill, so with the same ids a later run finds what this one has learnt.
        ids = (f"{number:010}" for number in count(1))
        self.enter_context(patch("youju.distillation.survey.token_hex", lambda _: next(ids)))

    def distiller(self, subject="head", tenant=None):
        return Distiller(self.by(subject), self.runtime.apps["library"], tenant)

    def miss(self, questions):
        return [self.ask(subject, text) for subject, texts in questions.items() for text in texts]

    def cluster(self, questions):
        self.miss(questions)
        return self.distiller().survey().clusters[0]

    def live(self, release):
        self.runtime.catch_up()
        report = self.by("head").show(release.id).report
        assert (report.faults, report.findings) == ([], [])
        self.move("approve", release.id)
        return self.move("promote", release.id)
