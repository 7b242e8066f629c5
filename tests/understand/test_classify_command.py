import json

import pytest
import typer
from typer.testing import CliRunner

from youju.cli.classify import classify
from youju.errors import SetupError

EXAMPLES = "text,intent\n我要退款,退款\n给我退钱,退款\n快递到哪了,物流\n查快递,物流\n讲个笑话,none\n今天天气,oos\n"


@pytest.fixture
def run(tmp_path):
    app = typer.Typer()
    app.command()(classify)

    def run(texts, *options, examples=EXAMPLES):
        (tmp_path / "examples.csv").write_text(examples, "gb18030")
        (tmp_path / "input.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in texts))
        arguments = ["--examples", str(tmp_path / "examples.csv"), *options, str(tmp_path / "input.jsonl")]
        output = CliRunner().invoke(app, arguments, catch_exceptions=False).stdout
        return [json.loads(line) for line in output.splitlines()]

    return run


def test_each_row_gets_one_line_in_order(run):
    lines = run(["快遞到哪了", "", "我要\n退款"])
    assert [line["intent"] for line in lines] == ["物流", None, "退款"]
    assert all(list(line) == ["intent", "best", "confidence"] and 0 <= line["confidence"] <= 1 for line in lines)


def test_none_is_out_of_scope_unless_another_label_is_named(run):
    assert [line["intent"] for line in run(["讲个笑话", "今天天气"])] == [None, "oos"]
    assert [line["intent"] for line in run(["讲个笑话", "今天天气"], "--none", "oos")] == ["none", None]


@pytest.mark.parametrize(
    ("examples", "options", "message"),
    [
        (EXAMPLES + "忘了标,\n", [], "examples.csv, line 8: `intent` is empty"),
        ("text,intent\n你好,hello\n", [], "examples.csv: needs examples of two intents"),
        (EXAMPLES, ["--none", "other"], "no example has the intent `other`"),
    ],
)
def test_faults_name_their_place(run, examples, options, message):
    with pytest.raises(SetupError, match=message):
        run(["你好"], *options, examples=examples)
