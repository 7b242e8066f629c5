import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import numpy as np
import pytest

from youju.errors import SetupError
from youju.understand.classifier import Classifier
from youju.understand.scoring import network, wording
from youju.understand.scoring.features import Features
from youju.understand.text import normalize

SENTENCES = {
    "refund": "我要退款 申请退款 钱退给我 不要了退钱 怎么退款 帮我退一下钱 退款多久到 想把钱退回来 能退款吗 给我退钱",
    "parcel": "快递到哪了 查一下物流 包裹到哪了 快递单号 物流没更新 快递几天到 查快递 我的包裹呢 看看物流 快递还没到",
    "invoice": "开发票 我要发票 发票抬头写错了 能开专票吗 补开发票 电子发票在哪 帮我开票 发票没收到 怎么开票 要张发票",
    "none": "今天天气怎么样 讲个笑话 明天下雨吗 唱首歌 中午吃什么 天气真好 推荐个电影 你几岁 再讲一个笑话 外面冷不冷",
}
EXAMPLES = [(text, label) for label, texts in SENTENCES.items() for text in texts.split()]


@pytest.fixture(scope="module")
def shop():
    return Classifier.train(EXAMPLES, none="none")


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("麻烦给我办下退款", "refund"),
        ("我那个快递到哪里了", "parcel"),
        ("我要开发漂", "invoice"),
        ("kuaidi dao na le", "parcel"),
        ("这个事情说来话长" * 500 + "帮我查一下快递物流,包裹到哪了", "parcel"),
    ],
    ids=["reworded", "reworded again", "homophone", "pinyin", "very long"],
)
def test_unseen_sentences_get_their_label(shop, text, label):
    assert shop.guess(text).best == label


def test_a_sure_guess_offers_nothing(shop):
    guess = shop.guess("我想申请退款")
    assert (guess.label, guess.close) == ("refund", ())
    assert 0.9 < guess.confidence <= 1


def test_between_two_labels_it_offers_both():
    guess = Classifier.train([*EXAMPLES, *[("金额不对", "refund"), ("金额不对", "invoice")] * 3]).guess("金额不对")
    assert guess.label is None
    assert guess.close[0] == guess.best
    assert set(guess.close) == {"refund", "invoice"}


def test_a_tie_with_out_of_scope_goes_to_out_of_scope():
    examples = [*EXAMPLES, *[("金额不对", "refund"), ("金额不对", "none")] * 3]
    assert set(Classifier.train(examples).guess("金额不对").close) == {"refund", "none"}
    guess = Classifier.train(examples, none="none").guess("金额不对")
    assert (guess.best, guess.close) == ("none", ())


def test_only_the_named_label_is_out_of_scope(shop):
    guess = shop.guess("明天天气怎么样")
    assert (guess.label, guess.best, guess.close) == (None, "none", ())
    assert Classifier.train(EXAMPLES).guess("明天天气怎么样").label == "none"


@pytest.mark.parametrize("text", ["", "龘靐齉", "привет мир", "😀😀", "qwrt zxcv", "\ud800"])
def test_strange_text_abstains_even_where_one_class_dwarfs_the_other(text):
    lopsided = Classifier.train([example for example in EXAMPLES if example[1] == "refund"] * 5 + EXAMPLES[10:12])
    guess = lopsided.guess(text)
    assert guess.label is None
    assert guess.confidence < 0.5


def test_one_example_of_each_of_two_classes_is_enough():
    tiny = Classifier.train([("我要退款", "1"), ("快递到哪了", "2")])
    assert [guess.label for guess in tiny.guess_many(["我要退款", "快递到哪", "唱首歌"])] == ["1", "2", None]


def test_a_class_of_one_example_can_win():
    assert Classifier.train([*EXAMPLES, ("修改收货地址", "address")]).guess("改下收货地址").best == "address"


def test_a_label_is_an_example_of_itself():
    named = Classifier.train([("钱还给我", "退款"), ("东西到哪了", "物流")])
    assert [guess.best for guess in named.guess_many(["退款", "物流"])] == ["退款", "物流"]


def test_only_classes_whose_names_share_a_word_are_kin():
    traits = network.traits([["alarm", "set"], ["alarm", "query"], ["joke"], []])
    assert np.argwhere(np.triu(traits @ traits.T, 1)).tolist() == [[0, 1]]


def test_ngrams_too_rare_for_the_network_still_count(monkeypatch):
    monkeypatch.setattr(wording, "_MOST_INPUTS", 1)
    guesses = Classifier.train(EXAMPLES).guess_many(["专票抬头", "包裹单号", "唱歌"])
    assert [guess.best for guess in guesses] == ["invoice", "parcel", "none"]


@pytest.mark.parametrize("examples", [[], EXAMPLES[:3]])
def test_fewer_than_two_classes_is_an_error(examples):
    with pytest.raises(SetupError, match="two intents"):
        Classifier.train(examples)


def test_numbers_keep_only_their_length_and_name_marks_count():
    features = Features([])
    assert features.of("查13800138000") == features.of("查15912345678") != features.of("查12")
    assert features.of("\ue000呢") != features.of("\ue001呢")


def test_confidence_matches_how_often_it_is_right():
    examples, unseen = [], []
    for skill in files("youju").joinpath("packs/gig/skills").iterdir():
        if not skill.joinpath("examples.txt").is_file():  # it runs only on a schedule
            continue
        lines = [normalize(line) for line in skill.joinpath("examples.txt").read_text("utf-8").splitlines()]
        picked = [(str(line), skill.name) for line in np.random.default_rng(0).permutation(lines)]
        examples += picked[:10]
        unseen += picked[10:50]
    guesses = Classifier.train(examples).guess_many([text for text, _ in unseen])
    right = np.array([guess.best == label for guess, (_, label) in zip(guesses, unseen, strict=True)])
    confidence = np.array([guess.confidence for guess in guesses])
    for band in (confidence < 0.5, confidence >= 0.5):
        assert right[band].mean() == pytest.approx(confidence[band].mean(), abs=0.1)


def test_the_cache_threads_and_the_order_of_examples_change_nothing(shop, tmp_path):
    texts = [text[1:] for text, _ in EXAMPLES]
    cached = Classifier.train(EXAMPLES[::-1], none="none", cache=tmp_path)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(cached.guess, texts)) == shop.guess_many(texts)


def test_with_a_cache_no_training_library_enters_the_process(tmp_path):
    program = (
        "import sys, pathlib; from youju.understand.classifier import Classifier;"
        f"guess = Classifier.train({EXAMPLES!a}, cache=pathlib.Path()).guess({'退款'!a});"
        "print(guess.best, *{'scipy', 'sklearn', 'pypinyin', 'onnxruntime'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True).split() == ["refund"]
