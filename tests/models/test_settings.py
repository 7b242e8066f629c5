"""A mistake in `[[models]]` or a budget is named at the start."""

import re
import tomllib
from pathlib import Path

import pytest
from support.business import Chat

from youju.config import Config
from youju.errors import SetupError
from youju.models.scripted import call
from youju.models.settings import Budget, ModelConfig
from youju.runtime import Runtime

DOCS = (Path(__file__).parents[2] / "docs" / "models.md").read_text()
MODEL = '[[models]]\nname = "m"\nmodel = "m"\nbase_url = "ADDRESS"\n'
SECRET = "sk-pasted-0a1b2c3d"


@pytest.fixture
def load(tmp_path, sample_file, refusing):
    def load(text):
        app = f'[apps.gig]\npack = "gig"\ndatabase = "sqlite:///{sample_file}"\n'
        (tmp_path / "youju.toml").write_text(app + text.replace("ADDRESS", refusing))
        return Config.load(tmp_path / "youju.toml")

    return load


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (MODEL + MODEL, "two models are named `m`"),
        (MODEL + 'app = "shop"', "`shop`"),
        (MODEL + 'tenant = "1"', "names its `app`"),
        (MODEL + 'agent = "pay"', "names its `app`"),
        (MODEL + 'use = ["chat"]', "use"),
        (MODEL + "use = []", "use"),
        (MODEL + 'app = "gig"\nagent = "pay"\nuse = ["intent"]', "agent"),
        (MODEL + 'vendor = "qianwen"', "vendor"),
        (MODEL + "timeout = 0", "timeout"),
        (MODEL + "longest_prompt = 10", "longest_prompt"),
        (MODEL + "price = { input = -1 }", "input"),
        (MODEL + "price = { output = nan }", "output"),
        (MODEL + f'api_key = "{SECRET}"', "api_key"),
        (MODEL.replace("ADDRESS", f"https://me:{SECRET}@models.example/v1"), "no credentials"),
        (MODEL.replace("ADDRESS", f"https://models.example/v1?key={SECRET}"), "no credentials"),
        (MODEL.replace("ADDRESS", "models.example/v1"), "base_url"),
        ('reasoning = "sometimes"', "reasoning"),
        ("budget = { steps_a_turn = 0 }", "steps_a_turn"),
        ("budget = { seconds_a_turn = inf }", "seconds_a_turn"),
        ("budget = { monthly = { tokens = -1 } }", "tokens"),
        ("budget = { monthly = { dollars = 5 } }", "dollars"),
    ],
    ids=lambda value: value.removeprefix(MODEL)[-30:],
)
def test_a_mistake_in_the_file_is_named_and_no_secret_is_repeated(load, text, named):
    with pytest.raises(SetupError) as caught:
        load(text)
    message = str(caught.value).partition("youju.toml")[2]
    assert named in message and SECRET not in message


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (MODEL + 'app = "gig"\nagent = "payroll"', "`payroll`"),
        (MODEL + 'app = "gig"\ntenant = 9', "no tenant `9`"),
        (MODEL + 'app = "gig"\ntenant = "01"', "no tenant `01`"),
        ('budget = { tenants = { "9" = { tokens = 5 } } }\n' + MODEL, "no tenant `9`"),
        ("budget = { monthly = { yuan = 5 } }\n" + MODEL, "needs the `price` of `m`"),
        ('budget = { tenants = { "2" = { yuan = 5 } } }\n' + MODEL, "needs the `price` of `m`"),
    ],
    ids=["agent", "tenant", "tenant spelt otherwise", "quota's tenant", "price", "price for one tenant"],
)
def test_what_the_pack_or_the_database_lacks_stops_the_start(load, models, text, named):
    with pytest.raises(SetupError, match=named):
        Runtime(load(text), cache=models, chat=False, background=False).close()


@pytest.mark.parametrize(
    ("address", "vendor"),
    [
        ("https://dashscope.aliyuncs.com/compatible-mode/v1", "qwen"),
        ("https://ours.cn-beijing.maas.aliyuncs.com/compatible-mode/v1", "qwen"),
        ("https://api.deepseek.com", "deepseek"),
        ("https://models.example/deepseek/v1", "other"),
        ("http://deepseek-box.example:8000/v1", "other"),
    ],
)
def test_the_vendor_is_known_from_the_address_unless_it_is_given(address, vendor):
    assert ModelConfig(name="m", model="m", base_url=address).speaks == vendor
    assert ModelConfig(name="m", model="m", base_url=address, vendor="vllm").speaks == "vllm"


def test_a_runtime_takes_its_models_mode_and_budget_from_the_file(load, models, model):
    model.otherwise = call("payday")
    text = 'reasoning = "always"\nbudget = { steps_a_turn = 3 }\n' + MODEL.replace("ADDRESS", model.base_url)
    with Runtime(load(text), cache=models, background=False) as runtime:
        assert Chat(runtime, "worker").say("我2026年2月工资多少").usage.model_calls == 2


def test_the_documented_settings_load_and_the_defaults_are_as_stated():
    documented = tomllib.loads(re.search(r"```toml\n(.*?)```", DOCS, re.DOTALL)[1])
    assert Budget(**documented["apps"]["gig"]["budget"]) == Budget()
    assert ModelConfig(**documented["models"][0]).speaks == "qwen"
    assert [key for key in ModelConfig.model_fields if not re.search(rf"`{key}`|^{key} =", DOCS, re.MULTILINE)] == []
